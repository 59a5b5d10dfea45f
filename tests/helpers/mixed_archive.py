"""A small mixed archive, all model-written: three stories over three weeks, and a few strays.

A fourth story, the museum theft, is only in the last week. An id starts with its story's slug.
"""

# ruff: noqa: E501

from datetime import date, timedelta

FIRST_DAY, LAST_WEEK = date(2024, 3, 4), date(2024, 3, 18)

# Each line has the days since the first, a title and a text.
_STORIES = {
    "ferry": """
0|Ferry Aurora sinks off Skarvik|The ferry Aurora sank off Skarvik on Monday with 90 passengers aboard. The coastguard pulled survivors from the sea.
1|Divers search wreck of ferry Aurora|Divers searched the wreck of the ferry Aurora on Tuesday. The coastguard said six passengers were missing off Skarvik.
3|Captain of ferry Aurora arrested|Captain Jonas Brekke of the ferry Aurora was arrested on Thursday. Passengers said the ferry left Skarvik with its bow door open.
5|Skarvik mourns ferry Aurora passengers|Skarvik held a vigil on Saturday for the passengers of the ferry Aurora. Survivors thanked the divers and the coastguard.
7|Inquiry into ferry Aurora opens|An inquiry into the sinking of the ferry Aurora opened in Skarvik on Monday. Captain Jonas Brekke faced the survivors.
9|Ferry Aurora had a faulty bow door|Divers found a broken bow door on the wreck of the ferry Aurora on Wednesday. The Skarvik inquiry heard from the coastguard.
11|Ferry Aurora survivors sue owner|Survivors of the ferry Aurora sued its owner on Friday. The passengers blame the bow door for the sinking off Skarvik.
14|Wreck of ferry Aurora raised|Cranes raised the wreck of the ferry Aurora on Monday. The coastguard towed the ferry to Skarvik for the inquiry.
16|Ferry Aurora captain charged|Captain Jonas Brekke was charged on Wednesday over the sinking of the ferry Aurora. Passengers filled the Skarvik court.
18|Inquiry blames ferry Aurora owner|The Skarvik inquiry blamed the owner of the ferry Aurora on Friday. Survivors welcomed its findings on the bow door.
""",
    "strike": """
0|Teachers strike shuts Lindale schools|A teachers strike over pay shut schools in Lindale on Monday. Union leader Marta Okafor joined the picket line.
2|Teachers strike spreads to more schools|The teachers strike spread to forty Lindale schools on Wednesday. The union wants higher pay and smaller classes.
4|Pay talks fail to end teachers strike|Pay talks in the teachers strike broke down on Friday. Marta Okafor said the union would keep Lindale schools shut.
6|Parents march for teachers strike|Parents marched through Lindale on Sunday to back the teachers strike. Pupils carried union banners past their schools.
8|Union rejects offer in teachers strike|The union rejected a pay offer on Tuesday, and the teachers strike goes on. Marta Okafor said Lindale schools deserve better.
10|Teachers strike delays Lindale exams|Lindale schools put off their exams on Thursday because of the teachers strike. The union told pupils that pay talks were stuck.
12|Mediator joins teachers strike talks|A mediator joined the pay talks in the Lindale teachers strike on Saturday. The union kept its picket lines at the schools.
15|Deal reached in teachers strike|The union won a pay deal on Tuesday in the Lindale teachers strike. Marta Okafor promised smaller classes in the schools.
17|Schools reopen as teachers strike ends|Lindale schools reopened on Thursday as the teachers strike ended. Union members voted for the pay deal.
""",
    "volcano": """
1|Mount Kerua volcano erupts|The Mount Kerua volcano erupted on Tuesday, throwing ash over three villages. Geologists warned of lava on its slopes.
2|Villages flee Mount Kerua volcano|Villages below the Mount Kerua volcano were evacuated on Wednesday. Lava and ash from the eruption buried farms.
4|Ash from Mount Kerua volcano grounds flights|Ash from the Mount Kerua volcano grounded flights on Friday. Geologist Tomas Ruiz said the eruption was growing.
7|Lava from Mount Kerua volcano cuts road|Lava from the Mount Kerua volcano cut the valley road on Monday. The eruption covered the evacuated villages in ash.
9|New crater opens on Mount Kerua volcano|A new crater opened on the Mount Kerua volcano on Wednesday. Geologist Tomas Ruiz expects more lava and ash.
12|Mount Kerua volcano destroys farms|Lava from the Mount Kerua volcano destroyed twenty farms on Saturday. Geologists flew over the crater to watch the eruption.
15|Mount Kerua volcano quietens|The eruption of the Mount Kerua volcano slowed on Tuesday. Geologist Tomas Ruiz said the lava in the crater was cooling.
19|Villages return below Mount Kerua volcano|Families returned to the villages below the Mount Kerua volcano on Saturday. They swept the eruption's ash from their farms.
""",
    "theft": """
14|Painting stolen in Halden Museum theft|Thieves stole a painting from the Halden Museum on Monday. Detectives said the gallery alarm failed during the theft.
16|Guard questioned over Halden Museum theft|Detectives questioned a gallery guard on Wednesday about the Halden Museum theft. The stolen painting was not insured.
18|Reward offered after Halden Museum theft|The Halden Museum offered a reward on Friday for its stolen painting. Detectives released pictures of the thieves in the gallery.
20|Painting found after Halden Museum theft|Detectives found the stolen painting on Sunday, and held two thieves for the Halden Museum theft. It goes back to the gallery.
""",
    "stray": """
3|Baker wins prize for rye loaf|A baker took gold for her rye loaf on Thursday. Judges praised its crust.
8|Comet visible at dawn|Astronomers spotted a green comet on Tuesday. Binoculars show its tail.
13|Chess prodigy beats grandmaster|A girl of nine beat a grandmaster on Sunday. She sacrificed her queen.
17|Zoo names baby giraffe|Keepers named a newborn giraffe on Thursday. Visitors chose Pepper.
""",
}


def mixed_records(slug: str = "") -> list[dict[str, str]]:
    """The whole archive in order of time, or one story of it."""
    records = [
        {
            "id": f"{story}-{number}",
            "date": (FIRST_DAY + timedelta(int(days))).isoformat(),
            "title": title,
            "text": text,
            "source": ("Morning Post", "Evening Herald")[number % 2],
        }
        for story, lines in _STORIES.items()
        if story.startswith(slug)
        for number, line in enumerate(lines.strip().splitlines(), 1)
        for days, title, text in [line.split("|")]
    ]
    return sorted(records, key=lambda record: record["date"])


def first_two_weeks() -> list[dict[str, str]]:
    return [record for record in mixed_records() if record["date"] < LAST_WEEK.isoformat()]


def last_week() -> list[dict[str, str]]:
    return [record for record in mixed_records() if record["date"] >= LAST_WEEK.isoformat()]
