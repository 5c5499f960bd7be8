// A teacher, a pupil or a player as a bare HTTP client, with a cookie and connections of its own.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** As in `public/scripts/live.js`. */
const RETRY_MS = 1500;
const MOST_TRIES = 20;

/** @typedef {{ type: string, text: string }} Body */

/** An answer of the server's that trying again would not change. */
export class Refusal extends Error {}

/**
 * Tries again after a broken connection or a busy server, as a live page does.
 * @template Result
 * @param {() => Promise<Result>} send
 */
export async function withRetries(send) {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if (error instanceof Refusal || tries === MOST_TRIES) throw error;
    }
    await sleep(RETRY_MS);
  }
}

export class Client {
  #cookie = "";
  #agent = new Agent({ keepAlive: true });
  #isWatching = false;

  /**
   * @param {string} origin
   * @param {string} address as a proxy would report it
   */
  constructor(origin, address = "127.0.0.1") {
    this.origin = origin;
    this.address = address;
  }

  /** @param {string} path */
  get(path) {
    return this.#ask(path);
  }

  /**
   * @param {string} path
   * @param {Record<string, string>} fields
   */
  post(path, fields) {
    const form = String(new URLSearchParams(fields));
    return this.#ask(path, { type: "application/x-www-form-urlencoded", text: form });
  }

  /**
   * @param {string} path
   * @param {object} value
   */
  postJson(path, value) {
    return this.#ask(path, { type: "application/json", text: JSON.stringify(value) });
  }

  /**
   * Reads a file to its end, and keeps none of it.
   * @param {string} path
   */
  async download(path) {
    const response = await this.#open(path);
    await once(response.resume(), "end");
  }

  /**
   * The state of a live page.
   * @param {string} page
   */
  async snapshot(page) {
    const reply = await this.#ask(`${page}/snimok`);
    return JSON.parse(reply.text).state;
  }

  /**
   * Sends an action of a live page, and returns the state that confirms it.
   * @param {string} page
   * @param {object} action
   */
  async act(page, action) {
    const reply = await this.postJson(`${page}/hod`, action);
    return JSON.parse(reply.text).state;
  }

  /**
   * Calls `hear` with each state of a live page, until `hangUp`. A stream that ends is opened
   * again.
   * @param {string} page
   * @param {(state: any) => void} hear
   */
  async watch(page, hear) {
    this.#isWatching = true;
    const stream = await withRetries(() => this.#open(`${page}/potok`));
    readEvents(stream, (snapshot) => {
      // A heartbeat has no state.
      if (snapshot.state !== undefined) hear(snapshot.state);
    });
    stream.once("close", async () => {
      if (this.#isWatching) await sleep(RETRY_MS);
      if (this.#isWatching) await this.watch(page, hear);
    });
  }

  /** Closes every connection. A later request opens a new one. */
  hangUp() {
    this.#isWatching = false;
    this.#agent.destroy();
    this.#agent = new Agent({ keepAlive: true });
  }

  /**
   * @param {string} path
   * @param {Body} [body]
   */
  async #ask(path, body) {
    const response = await this.#open(path, body);
    const cookie = response.headers["set-cookie"]?.[0];
    if (cookie) this.#cookie = cookie.split(";")[0];
    return { text: await text(response), location: response.headers.location ?? "" };
  }

  /**
   * @param {string} path
   * @param {Body} [body]
   * @returns {Promise<import("node:http").IncomingMessage>}
   */
  async #open(path, body) {
    /** @type {Record<string, string>} */
    const headers = { cookie: this.#cookie, "x-forwarded-for": this.address };
    if (body) headers["content-type"] = body.type;
    const method = body ? "POST" : "GET";
    const sent = request(this.origin + path, { method, headers, agent: this.#agent });
    // An error before the response rejects `once` below; a later one ends the response.
    sent.on("error", () => {});
    sent.end(body?.text);

    const [response] = await once(sent, "response");
    const status = response.statusCode;
    if (status < 400) return response;
    response.resume();
    const cause = `${method} ${path}: ${status}`;
    const isBusy = status === 408 || status >= 500;
    throw isBusy ? new Error(cause) : new Refusal(cause);
  }
}

/**
 * Calls `hear` with the JSON of each server-sent event.
 * @param {import("node:http").IncomingMessage} stream
 * @param {(data: any) => void} hear
 */
function readEvents(stream, hear) {
  let unread = "";
  stream.setEncoding("utf8");
  // A broken stream also closes, which is where it is handled.
  stream.on("error", () => {});
  stream.on("data", (chunk) => {
    unread += chunk;
    if (!chunk.includes("\n")) return;
    const lines = unread.split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("data:")) hear(JSON.parse(line.slice("data:".length)));
    }
  });
}
