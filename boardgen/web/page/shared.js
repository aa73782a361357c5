// What both pages need: templates, and a way to follow the server's state.

const RETRY_MS = 1000;

export const byId = (id) => document.getElementById(id);

export function copyOf(template) {
  return byId(template).content.firstElementChild.cloneNode(true);
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// A browser allows few connections to one server, so a hidden tab holds none.
async function untilVisible() {
  while (document.hidden) {
    await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  }
}

// Calls `show` with each new state, and `lost` (with the status, if any) while there is no answer.
// The server holds a request for up to 10 s, so a longer silence means that the network is gone.
// Returns a function that asks afresh.
export function follow({ query = () => ({}), show, lost, patienceMs }) {
  let seen = "";
  let request = new AbortController();
  const askAfresh = () => {
    seen = "";
    request.abort();
  };
  async function ask() {
    request = new AbortController();
    const signals = [request.signal, ...(patienceMs ? [AbortSignal.timeout(patienceMs)] : [])];
    const address = `state?${new URLSearchParams({ ...query(), seen })}`;
    const response = await fetch(address, { signal: AbortSignal.any(signals) });
    if (!response.ok) throw Object.assign(new Error("refused"), { status: response.status });
    return response.status === 204 ? null : response.json();
  }
  (async () => {
    for (;;) {
      await untilVisible();
      const state = await ask().catch(async (failure) => {
        if (request.signal.aborted) return;
        seen = "";
        lost(failure.status);
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      });
      if (!state) continue;
      seen = state.tag;
      // Outside this loop, so that an error in `show` cannot end it.
      queueMicrotask(() => show(state));
    }
  })();
  document.addEventListener("visibilitychange", () => document.hidden && request.abort());
  for (const change of ["online", "offline"]) addEventListener(change, askAfresh);
  return askAfresh;
}
