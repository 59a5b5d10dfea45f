// Which days a reader's words and dates pick out.

const MONTHS = "january february march april may june july august september october november december".split(" ");
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ς: "σ", ß: "ss", æ: "ae", œ: "oe", þ: "th" };
// Other scripts have no spaces, or join prefixes to their words, so they match anywhere in one.
const WORDS = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}0-9]+|(?:(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}0-9])[\p{L}\p{N}])+/gu;
const SPACED_SCRIPT = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}0-9]/u;

const MONTH = `(?<month>${MONTHS.map((name) => `${name.slice(0, 3)}[a-z]*`).join("|")})\\.?`;
const DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th)?";
const YEAR = "(?<year>\\d{4})";
const DATE_FORMS = [
  `${YEAR}[-/.](?<month>\\d{1,2})(?:[-/.]${DAY})?`,
  `(?<day>\\d{1,2})[-/.](?<month>\\d{1,2})[-/.]${YEAR}`,
  `(?<month>\\d{1,2})/(?<day>\\d{1,2})/${YEAR}`,
  `${DAY}\\s+(?:of\\s+)?${MONTH}(?:,?\\s+${YEAR})?`,
  `${MONTH}\\s+${DAY}(?:,?\\s+${YEAR})?`,
  `${MONTH},?\\s+${YEAR}`,
].map((form) => new RegExp(`\\b${form}\\b`, "g"));

function folded(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

const wordsIn = (text) => text.match(WORDS) ?? [];

// Every reading of the dates in a text: 5/8/2019 has two. A part that is not given is NaN.
function datesIn(text) {
  const readings = DATE_FORMS.flatMap((form) => [...text.matchAll(form)]).map((match) => {
    const { year, month, day } = match.groups;
    const number = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
    return { phrase: match[0], year: Number(year), month: number, day: Number(day) };
  });
  const dates = readings.filter(({ month }) => month >= 1 && month <= 12);
  // "5 August 2019" does not also name all of "August 2019".
  return dates.filter(({ phrase }) => !dates.some((other) => other.phrase !== phrase && other.phrase.includes(phrase)));
}

function daysBetween(first, last) {
  const days = [];
  for (const day = new Date(first); day <= new Date(last); day.setUTCDate(day.getUTCDate() + 1)) {
    days.push({ year: day.getUTCFullYear(), month: day.getUTCMonth() + 1, day: day.getUTCDate() });
  }
  return days;
}

// What the filter knows of a day that runs from `first` to `last`.
function searchable(text, first, last) {
  const [plain, dates] = [folded(text), daysBetween(first, last)];
  const calendar = dates.flatMap(({ year, month }) => [String(year), MONTHS[month - 1]]);
  return { dates, named: datesIn(plain), words: [...new Set([...wordsIn(plain), ...calendar])] };
}

// A date picks the days that fall on it or, if there are none, the days that name it.
function dateTest(wanted, days) {
  const agrees = (date) => wanted.some((one) => ["year", "month", "day"].every((part) => !one[part] || one[part] === date[part]));
  const fallsOn = (day) => day.dates.some(agrees);
  return days.some(fallsOn) ? fallsOn : (day) => day.named.some(agrees);
}

// A word matches the start of one, so "protest" finds "protesters". A short word or a number that
// some day has in full is taken as complete, so "Lam" does not find "lamp".
function wordTest(word, days) {
  if (!SPACED_SCRIPT.test(word)) return (day) => day.words.some((other) => other.includes(word));
  const hasWhole = (day) => day.words.includes(word);
  if ((word.length <= 3 || /^\d+$/.test(word)) && days.some(hasWhole)) return hasWhole;
  return (day) => day.words.some((other) => other.startsWith(word));
}

function matching(query, days) {
  const dates = datesIn(folded(query));
  const rest = dates.reduce((text, { phrase }) => text.replace(phrase, " "), folded(query));
  const tests = wordsIn(rest).map((word) => wordTest(word, days));
  if (dates.length > 0) tests.push(dateTest(dates, days));
  return days.filter((day) => tests.every((test) => test(day)));
}
