"""Listening in on the dashboard's widget: its state, what the page asks, and what Python tells it to save."""

# Every host hands its model to `start` in common/app.js, which the loader makes a Blob of.
LISTEN = """{
  const traffic = { waiting: new Set(), heardAt: 0, errors: [], held: null };
  window.traffic = traffic;
  // What was done just before a reload must still be known after it.
  traffic.note = (deed) => {
    const { id, writer } = traffic.model?.get("_scene").document ?? {};
    const earlier = JSON.parse(sessionStorage.deeds ?? "[]");
    sessionStorage.deeds = JSON.stringify([...earlier, { id, writer, ...deed }]);
  };
  traffic.listenTo = (model) => {
    traffic.model = model;
    model.on("change:_scene", () => (traffic.heardAt = performance.now()));
    model.on("msg:custom", (message) => {
      traffic.heardAt = performance.now();
      if (message.kind === "reply") traffic.waiting.delete(message.id);
      if (message.error) traffic.errors.push(message.error);
      if (message.content) traffic.saved = { ...message.document, ...message.content };
    });
    const send = (message) => {
      if (message.id) traffic.waiting.add(message.id);
      if (message.kind === "go" && message.saved) traffic.opened = message.saved;
      traffic.note({ kind: message.kind, agreed: message.agreed });
      if (traffic.held) traffic.held.push(message);
      else model.send(message);
    };
    traffic.release = () => {
      for (const message of traffic.held) model.send(message);
      traffic.held = null;
    };
    const get = (_, key) => (key === "send" ? send : model[key]?.bind?.(model) ?? model[key]);
    return new Proxy(model, { get });
  };
  const wrapped = "return { start: (model, ...rest) => start(traffic.listenTo(model), ...rest) };";
  const wrap = (script) => script.replace(/("common\\/app.js"\\([^]*?)return { start };/, `$1${wrapped}`);
  window.Blob = new Proxy(Blob, {
    construct(Plain, [parts, options]) {
      const isApp = parts?.[0]?.startsWith?.("export default {\\n");
      return new Plain(isApp ? parts.map(wrap) : parts, options);
    },
  });
}"""

AT_REST = """() => {
  const scene = window.traffic?.model?.get("_scene");
  return Boolean(scene?.page) && !traffic.waiting.size && performance.now() - traffic.heardAt > 30
    && scene.address === (location.search || location.hash.slice(1))
    && !document.querySelector(".sg-slot[aria-busy], #first");
}"""


def listen(context):
    context.add_init_script(LISTEN)


def come_to_rest(page):
    """Until every message is answered, and the address is that of the page that is shown."""
    page.wait_for_function(AT_REST, polling=20)


def hold_messages(page):
    """As on a slow network: nothing reaches Python before `release_messages`."""
    page.evaluate("() => { traffic.held = []; }")


def release_messages(page):
    page.evaluate("traffic.release()")
