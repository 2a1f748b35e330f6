// The playground is an ordinary client: the service keeps no state, so the episode lives here.
// Text from users and from the service reaches the page only as text nodes, never as markup.
"use strict";

const MAX_LISTED_OBJECTS = 150;

let apiKey = "";
let objectNames = [];
const ticked = new Set();

// The current instruction: {request, events, abort, first}, where `first` promises the exchange of its
// stateless /plan and `events` holds {kind: "done" | "failed" | "prefer", subgoal, text}, oldest first.
let episode = null;
// The subgoal on offer, {subgoal, text}. Null while a request is out, so a double click cannot mark it twice.
let offered = null;
// Aborted as soon as a newer refresh starts; that is also how a late reply knows that it is stale.
let refreshing = new AbortController();

const $ = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function button(text, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, text);
}

// Unlike `disabled`, this leaves the keyboard focus where it is.
function enable(id, enabled) {
  $(id).setAttribute("aria-disabled", String(!enabled));
}

// Talking to the service

/** Resolves to an exchange, {route, body, ms} with either `reply` or `error`. Never rejects. */
async function call(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  if (apiKey) headers.Authorization = `Bearer ${apiKey}`;
  const started = performance.now();
  let outcome;
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(route, { method, headers, signal, body: JSON.stringify(body) });
    const reply = await response.json().catch(() => null);
    outcome = response.ok && reply
      ? { reply }
      : { error: reply?.error ?? { code: `HTTP ${response.status}`, message: "The reply was unreadable." } };
  } catch (error) {
    outcome = { error: { code: "no_reply", message: `The service did not answer (${error.message}).` } };
  }
  return { route, body, ms: performance.now() - started, ...outcome };
}

async function connect() {
  const key = apiKey;
  const { reply: info, error } = await call("info");
  if (key !== apiKey) return;
  showError(error);
  if (error) {
    $("about").textContent = "Not connected";
    return;
  }
  const model = info.engine === "none" ? "no language model" : `${info.model} · ${info.engine}`;
  $("about").textContent = `${info.domain.name} · ${model} · v${info.version}`;
  const chosen = $("method").value;
  $("method").replaceChildren(...info.methods.map((name) => element("option", { selected: name === chosen }, name)));
  $("samples").replaceChildren(...info.domain.sample_instructions.slice(0, 3).map((text) =>
    button(text, () => {
      $("instruction").value = text;
      $("ask").requestSubmit();
    }, { className: "chip" })));
  objectNames = [...info.domain.objects].sort();
  showObjects();
  if (episode) start(episode.request, episode.events);
}

function start(request, events = []) {
  episode?.abort.abort();
  const abort = new AbortController();
  episode = { request, events, abort, first: call("plan", request, abort.signal) };
  refresh();
}

/** The request fields for the room and the episode so far; null when there is nothing to tell. */
function situation() {
  const complete = $("complete").checked;
  if (!ticked.size && !complete && !episode.events.length) return null;
  const lists = { completed: [], failed: [], prefer: [] };
  for (const { kind, subgoal } of episode.events) {
    if (kind === "done") lists.completed.push(subgoal);
    else if (kind === "failed") lists.failed.push({ ...subgoal, at: lists.completed.length });
    else lists.prefer.push(subgoal);
  }
  const used = Object.entries(lists).filter(([, list]) => list.length);
  return { state: { objects: [...ticked], complete }, ...Object.fromEntries(used) };
}

/** Rerank the instruction's plans for the present situation, and plan afresh when none is left. */
async function refresh() {
  if (!episode) return;
  refreshing.abort();
  refreshing = new AbortController();
  const { signal } = refreshing;
  const { request, first } = episode;
  const fields = situation();
  offered = null;
  $("results").setAttribute("aria-busy", "true");

  let exchange = await first;
  const plans = exchange.reply?.plans;
  if (plans && fields) {
    const again = () => call("plan", { ...request, ...fields }, signal);
    exchange = await (plans.length
      ? call("rerank", { instruction: request.instruction, ...fields, plans }, signal)
      : again());
    if (exchange.reply?.status === "exhausted") exchange = await again();
  }
  if (signal.aborted) return;
  $("results").setAttribute("aria-busy", "false");
  show(exchange, plans ?? []);
}

function record(event) {
  episode.events.push(event);
  refresh();
}

// Showing a reply

function show(exchange, firstPlans) {
  const { reply, error } = exchange;
  const position = episode.events.filter(({ kind }) => kind === "done").length;
  $("welcome").hidden = true;
  showError(error);
  showStep(reply, position);
  showPlans(reply, firstPlans, position);
  $("request").hidden = false;
  $("timing").textContent = `POST /${exchange.route} · ${Math.round(exchange.ms)} ms`;
  $("curl").textContent = curl(exchange);
  $("copied").textContent = "";
}

function showError(error) {
  $("error").hidden = !error;
  if (!error) return;
  const locked = error.code === "unauthorized";
  const message = locked ? "Enter this server's API key above." : error.message;
  $("error-text").replaceChildren(element("strong", {}, error.code), ` ${message}`);
  if (locked) $("key").focus();
}

function wordings(plan) {
  const parts = plan.text.replace(/\.$/, "").split(", ");
  // Wording may hold commas of its own.
  return parts.length === plan.subgoals.length ? parts : plan.subgoals.map(spelled);
}

function spelled({ action, object, args }) {
  return [action, ...(args ?? (object ? [object] : []))].join(" ");
}

function nextWording({ next, plans }, position) {
  const plan = plans.find(({ subgoals }) => JSON.stringify(subgoals[position]) === JSON.stringify(next));
  return plan ? wordings(plan)[position] : spelled(next);
}

function verdict({ status, missing }) {
  if (status === "done") return "The plan is finished.";
  if (status === "not_understood") return "The robot will not act on this.";
  return missing.length ? `Absent or failed: ${missing.join(", ")}` : "No plan is left.";
}

function showStep(reply, position) {
  // After an error the card stays only to offer Undo.
  $("step").hidden = !reply && !episode.events.length;
  offered = reply?.next ? { subgoal: reply.next, text: nextWording(reply, position) } : null;
  $("status").textContent = $("status").dataset.status = reply?.status ?? "error";
  $("verdict").textContent = offered ? `Next: ${offered.text}` : reply ? verdict(reply) : "";
  enable("done", Boolean(offered));
  enable("failed", Boolean(offered));
  enable("undo", episode.events.length > 0);

  $("clarify").hidden = !reply?.clarify;
  $("question").textContent = reply?.clarify?.question ?? "";
  $("options").replaceChildren(...(reply?.clarify?.options ?? []).map(({ label, subgoal }) =>
    button(label, () => {
      $("clarify").hidden = true;
      $("done").focus();
      record({ kind: "prefer", subgoal, text: label });
    })));
  const unhandled = reply?.unhandled ?? [];
  $("unhandled").hidden = !unhandled.length;
  $("unhandled").textContent = `Not handled: ${unhandled.map((piece) => `“${piece}”`).join(", ")}`;
  $("warnings").replaceChildren(...(reply?.warnings ?? []).map((text) => element("li", {}, text)));
  $("history").replaceChildren(...episode.events.map(({ kind, text }) =>
    element("li", { className: `subgoal ${kind}` }, `${kind}: ${text}`)));
}

function showPlans(reply, firstPlans, position) {
  const plans = reply?.plans ?? [];
  $("ranking").hidden = !plans.length;
  const best = plans[0]?.score;
  // Bars are linear in the score. The floor keeps near ties from looking far apart.
  const range = Math.max(best - plans.at(-1)?.score, 4);
  $("plans").replaceChildren(...plans.map((plan, rank) => {
    const bar = element("span", { className: "bar" });
    bar.style.width = `${100 - (95 * (best - plan.score)) / range}%`;
    const subgoals = wordings(plan).map((text, index) => {
      const isNext = rank === 0 && index === position && reply.next;
      return element("li", { className: `subgoal ${index < position ? "done" : isNext ? "next" : ""}` }, text);
    });
    const before = firstPlans.findIndex(({ text }) => text === plan.text);
    const parts = `log_prob ${figure(plan.log_prob)}, channel_log_prob ${figure(plan.channel_log_prob)}`;
    return element("tr", {},
      element("td", {}, `${rank + 1} `, movement(before, rank)),
      element("td", {}, element("ol", { className: "row wrap" }, ...subgoals)),
      element("td", { title: parts }, element("span", { className: "track" }, bar), figure(plan.score)),
      element("td", {}, plan.confidence === null ? "–" : `${Math.round(100 * plan.confidence)}%`));
  }));
}

function figure(value) {
  return value?.toFixed(2) ?? "–";
}

function movement(before, now) {
  if (before === now) return "";
  if (before < 0) return element("small", { className: "up" }, "new");
  const title = `Ranked ${before + 1} on the instruction alone`;
  return before > now
    ? element("small", { className: "up", title }, `▲${before - now}`)
    : element("small", { className: "muted", title }, `▼${now - before}`);
}

function curl({ route, body }) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quote(new URL(route, document.baseURI).href)} -H 'Content-Type: application/json'`,
    ...(apiKey ? ['-H "Authorization: Bearer $SUBGOAL_API_KEY"'] : []),
    `-d ${quote(JSON.stringify(body))}`,
  ].join(" \\\n  ");
}

async function copyCurl() {
  try {
    await navigator.clipboard.writeText($("curl").textContent);
    $("copied").textContent = "Copied";
  } catch {
    // Browsers withhold the clipboard from plain HTTP beyond localhost.
    getSelection().selectAllChildren($("curl"));
    $("copied").textContent = "Selected: press Ctrl+C or ⌘C";
  }
}

// The room

function showObjects() {
  const fold = (text) => text.toLowerCase().replace(/[\s_-]/g, "");
  const wanted = fold($("filter").value);
  const matches = objectNames.filter((name) => fold(name).includes(wanted));
  const listed = matches.slice(0, MAX_LISTED_OBJECTS);
  $("objects").replaceChildren(...listed.map((name) => {
    const box = element("input", { type: "checkbox", value: name, checked: ticked.has(name) });
    box.onchange = () => {
      if (box.checked) ticked.add(name);
      else ticked.delete(name);
      roomChanged();
    };
    return element("label", { title: name }, box, ` ${name}`);
  }));
  const hint = listed.length < matches.length ? "; filter to find the rest" : "";
  $("count").textContent = `${listed.length} of ${objectNames.length} objects${hint}`;
}

function roomChanged() {
  for (const box of $("objects").querySelectorAll("input")) box.checked = ticked.has(box.value);
  $("ticked").replaceChildren(...[...ticked].map((name) =>
    button(`${name} ×`, () => {
      ticked.delete(name);
      $("filter").focus();
      roomChanged();
    }, { className: "chip", ariaLabel: `Remove ${name}` })));
  refresh();
}

// Controls

$("key-form").onsubmit = (event) => {
  event.preventDefault();
  apiKey = $("key").value.trim();
  $("instruction").focus();
  connect();
};
$("ask").onsubmit = (event) => {
  event.preventDefault();
  start({ instruction: $("instruction").value, k: $("k").valueAsNumber, method: $("method").value || null });
};
$("instruction").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  $("ask").requestSubmit();
};
for (const kind of ["done", "failed"]) {
  $(kind).onclick = () => {
    if (offered) record({ kind, ...offered });
  };
}
$("undo").onclick = () => {
  if (episode.events.pop()) refresh();
};
$("clear").onclick = () => {
  ticked.clear();
  $("complete").checked = false;
  roomChanged();
};
$("complete").onchange = refresh;
$("filter").oninput = showObjects;
$("retry").onclick = connect;
$("copy").onclick = copyCurl;

connect();
