"""Choose a timeline's days, sentences, headlines and pictures from the ranking's scores."""
