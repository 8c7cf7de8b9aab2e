// Installs the service worker, and tells the app whether it works offline and has an update.
const { eastmark } = window;

function report(status) {
  if (Object.entries(status).every(([name, value]) => eastmark[name] === value)) return;
  Object.assign(eastmark, status);
  dispatchEvent(new Event("eastmark:status"));
}

async function keepOffline(workers) {
  // Not before the start has ended, so that a first visit does not fetch everything twice.
  await eastmark.boot.ended;
  const registration = await workers.register("sw.js");
  // The worker of this page's release. Another tab may put a newer one in its place.
  let ownWorker = registration.active;

  function review() {
    const { installing, waiting, active } = registration;
    ownWorker ??= active;
    for (const worker of [installing, waiting, active]) {
      worker?.addEventListener("statechange", review);
    }
    const arriving = [installing, waiting, active].some((w) => w && w.state !== "redundant");
    const working = workers.controller || active?.state === "activated";
    report({
      offline: working ? "ready" : arriving ? "installing" : "failed",
      updateReady: Boolean(active && (waiting || active !== ownWorker)),
    });
  }
  registration.addEventListener("updatefound", review);
  review();

  eastmark.applyUpdate = () => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("take over");
  };
}

// An installed app may stay open for weeks, so it looks for a release whenever it is picked up.
async function lookAgain(workers) {
  if (document.hidden) return;
  if (eastmark.offline === "failed") return start(workers);
  const registration = await workers.getRegistration();
  await registration?.update().catch(() => {}); // no network: the next look will do
}

function start(workers) {
  report({ offline: workers.controller ? "ready" : "installing" });
  keepOffline(workers).catch(() => report({ offline: workers.controller ? "ready" : "failed" }));
}

eastmark.updateReady = false;
const workers = navigator.serviceWorker;
if (workers) {
  start(workers);
  document.addEventListener("visibilitychange", () => lookAgain(workers));
  addEventListener("online", () => lookAgain(workers));
} else {
  report({ offline: isSecureContext ? "failed" : "insecure" });
}
