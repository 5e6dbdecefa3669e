"""What a page sends to the service."""

# Frames are noted as the page sends them, so none is missed for being late.
WATCH = """
window.sent = [];
window.unanswered = new Set();
window.seq = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      const { type, id, seq } = JSON.parse(data);
      if (type === "result") unanswered.delete(id);
      else window.seq = seq ?? window.seq;
    });
  }

  send(text) {
    const frame = JSON.parse(text);
    sent.push(frame);
    if (frame.id) unanswered.add(frame.id);
    super.send(text);
  }
};
"""
# An answer is rendered after the next frame, and may lead to another question.
_ASKS_NO_MORE = """async () => {
  const count = sent.length;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return sent.length === count;
}"""
_MOST_QUESTIONS_IN_A_ROW = 10


def take_frames(page, seq=0):
    """The frames sent since the last call, once the page has rendered action `seq` and has all its answers."""
    for _ in range(_MOST_QUESTIONS_IN_A_ROW):
        page.wait_for_function("(wanted) => seq >= wanted && !unanswered.size", arg=seq)
        if page.evaluate(_ASKS_NO_MORE):
            break
    return page.evaluate("sent.splice(0)")


def take_intents(page):
    return [(frame["name"], frame["args"]) for frame in take_frames(page) if frame["type"] == "intent"]
