// The library behind `knobel serve`. A reply is a stream of messages, one on a line.

/** @import { Message } from "../server.d.ts" */
/** @import { Transport } from "./index.js" */

/** @type {Transport} */
export const transport = {
  games: () => reach(async () => (await fetch("api/games")).json()),

  async send(request, { signal, seconds, hear }) {
    const path = seconds ? `api/run?seconds=${Math.ceil(seconds)}` : "api/run";
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(request);
    const response = await reach(() => fetch(path, { method: "POST", headers, body, signal }), signal);
    for await (const message of messages(response, signal)) {
      signal?.throwIfAborted();
      if (message.type === "answer" || message.type === "error") return message;
      hear(message);
    }
    throw new Error("the server stopped before it answered");
  },
};

/**
 * @template T
 * @param {() => Promise<T>} overNetwork
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function reach(overNetwork, signal) {
  try {
    return await overNetwork();
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error("the server does not answer: is knobel serve still running?", { cause });
  }
}

/**
 * @param {Response} response
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Message>}
 */
async function* messages(response, signal) {
  const reader = response.body?.getReader();
  const read = () => reach(async () => reader?.read(), signal);
  const decoder = new TextDecoder();
  let rest = "";
  for (let piece = await read(); piece && !piece.done; piece = await read()) {
    const lines = decoder.decode(piece.value, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
}
