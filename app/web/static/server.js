// Requests to the editor's server. While it or Neo4j is away, they wait and try again.

const RETRY_MILLISECONDS = 2000;
const MOST_KEPT_ALIVE = 20000; // Browsers refuse to send more once a page is closing.
const trouble = document.getElementById("trouble");
let timesGivenUp = 0;

trouble.querySelector("button").addEventListener("click", () => {
  timesGivenUp += 1;
  trouble.hidden = true;
});

// The cookie now stands in for the token, which should not stay in the history or be passed on.
const here = new URL(location);
here.searchParams.delete("token");
history.replaceState(null, "", here);

async function once(route, query, options) {
  let response;
  try {
    response = await fetch(`${route}?${new URLSearchParams(query)}`, options);
  } catch {
    return { problem: "The editor is not answering. Is “tlgraph edit” still running?", away: true };
  }
  if (response.ok) return response.json();
  const failed = "The editor failed. The terminal that runs it says why.";
  return { problem: response.status === 403 ? await response.text() : failed };
}

async function patiently(route, query, options) {
  const started = timesGivenUp;
  for (;;) {
    const answer = await once(route, query, options);
    const isWaiting = (answer.retry || answer.away) && started === timesGivenUp;
    trouble.hidden = !isWaiting;
    if (!isWaiting) return answer;
    const cause = answer.away ? answer.problem : "Neo4j is not answering.";
    trouble.firstChild.textContent = `${cause} Trying again; keep this page open, and nothing is lost.`;
    trouble.title = answer.problem;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

export function view(part, query) {
  return patiently(`/view/${part}`, query);
}

export function act(action, query, fields = {}) {
  const body = JSON.stringify(fields);
  const keepalive = body.length < MOST_KEPT_ALIVE;
  return patiently(`/do/${action}`, query, { method: "POST", body, keepalive });
}

/** `limit` holds `mostBytes` and `most`, the same in words. */
export async function upload(batch, path, file, limit) {
  if (file.size > Number(limit.mostBytes)) return { problem: `${path} is over ${limit.most}.` };
  return once("/upload", { batch, path }, { method: "PUT", body: file });
}
