/** A socket that reports changes, and finds its way back after any loss. */

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/**
 * Calls `onChange` after every change and every connection, since the server greets with one.
 * @param {string} path
 * @param {(topic: string) => void} onChange
 * @param {(connected: boolean) => void} [onState]
 */
export function listen(path, onChange, onState = () => {}) {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let socket = null;
  let timer = 0;
  let retryMs = FIRST_RETRY_MS;

  function schedule(action, delayMs) {
    clearTimeout(timer);
    timer = setTimeout(action, delayMs);
  }

  function connect() {
    socket = new WebSocket(url);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      retryMs = FIRST_RETRY_MS;
      schedule(ping, PING_EVERY_MS);
      onState(true);
      if (data !== "pong") onChange(data);
    };
    schedule(drop, ANSWER_WITHIN_MS);
  }

  // After sleep or a change of network, a socket can be dead without ever closing.
  function ping() {
    socket.send("ping");
    schedule(drop, ANSWER_WITHIN_MS);
  }

  function drop() {
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
    socket = null;
    onState(false);
    // The jitter spreads out the pages that a restart dropped together.
    schedule(connect, retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  function wake() {
    if (document.hidden) return;
    if (!socket) connect();
    else if (socket.readyState === WebSocket.OPEN) ping();
  }

  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  connect();
}
