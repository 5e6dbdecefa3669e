// Turning requests into frames that keep within the service's limits of size and rate.

/** @import { Json, Limits } from "./types.js" */

// JSON takes at most 3 bytes for a UTF-16 unit of text that is JSON already.
const MOST_BYTES_A_UNIT = 3;
const ENVELOPE_BYTES = 200;
const ENTRY_ID_DIGITS = 12;

/** 96 random bits. `crypto.randomUUID` is missing on plain http. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** For a new entry of a table or a sheet. It says nothing of the name, which may be a secret. */
export function newId() {
  return randomId().slice(0, ENTRY_ID_DIGITS);
}

/**
 * One frame if it fits, else its args in parts and then the request itself.
 * @param {Json} request
 * @param {number} frameBytes
 * @returns {string[]}
 */
export function framesOf(request, frameBytes) {
  const whole = JSON.stringify(request);
  if (new TextEncoder().encode(whole).length <= frameBytes) return [whole];
  const { args, ...envelope } = request;
  const text = JSON.stringify(args);
  const units = Math.floor((frameBytes - ENVELOPE_BYTES) / MOST_BYTES_A_UNIT);
  const frames = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = start + units;
    if (/[\ud800-\udbff]/.test(text.charAt(end - 1))) end -= 1;
    frames.push(JSON.stringify({ type: "part", id: request.id, text: text.slice(start, end) }));
  }
  return [...frames, JSON.stringify({ ...envelope, parts: frames.length })];
}

/** Sends frames in order on one socket, no faster than the service allows. */
export class Outbox {
  /** @type {string[]} */
  #waiting = [];
  #socket;
  #rate;
  #burst;
  #allowance;
  #countedAt = performance.now();
  #isThrottled = false;

  /** @param {WebSocket} socket @param {Limits} limits */
  constructor(socket, limits) {
    this.#socket = socket;
    this.#rate = limits.frames_per_second;
    // Half, because a user's tabs share one allowance.
    this.#burst = this.#allowance = Math.max(1, limits.frame_burst / 2);
  }

  /** @param {string[]} frames */
  send(frames) {
    this.#waiting.push(...frames);
    if (!this.#isThrottled) this.#flush();
  }

  #flush() {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const now = performance.now();
    this.#allowance = Math.min(this.#burst, this.#allowance + ((now - this.#countedAt) / 1000) * this.#rate);
    this.#countedAt = now;
    const going = this.#waiting.splice(0, this.#rate ? Math.floor(this.#allowance) : Infinity);
    for (const frame of going) this.#socket.send(frame);
    this.#allowance -= going.length;
    this.#isThrottled = this.#waiting.length > 0;
    if (this.#isThrottled) setTimeout(() => this.#flush(), 1000 / this.#rate);
  }
}
