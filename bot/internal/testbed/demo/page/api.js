// What the page and the demo's server say to each other. Embeds and
// components are in Discord's own form.

/**
 * @typedef {object} Guide all that stays the same until the player changes their language
 * @property {Player[]} players
 * @property {Record<string, string>} names of people and roles, by id
 * @property {string} locale
 * @property {{name: string, value: string}[]} locales
 * @property {{command: string, name: string, pitch: string}[]} games
 * @property {Command[]} commands
 */

/** @typedef {{id: string, name: string, admin: boolean}} Player */
/** @typedef {{name: string, description: string, options: Option[], admin: boolean, in_dms: boolean, in_groups: boolean}} Command */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} description
 * @property {boolean} required
 * @property {boolean} autocomplete the bot suggests values
 * @property {{name: string, value: string}[]} choices none if the value is typed
 */

/**
 * @typedef {object} Update what one player can see now
 * @property {Channel[]} channels
 * @property {Message[]} changed the messages that are new or different
 */

/** @typedef {{id: string, name: string, kind: "text" | "thread" | "group" | "dm", messages: string[]}} Channel */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} sent
 * @property {string} [caller] who ran the command that this answers
 * @property {string} [command]
 * @property {boolean} ephemeral
 * @property {boolean} thinking the bot has promised an answer
 * @property {boolean} pinged
 * @property {string} content
 * @property {Embed[]} [embeds]
 * @property {{components: Control[]}[]} [components]
 * @property {{name: string, description: string, url: string}[]} [files]
 */

/**
 * @typedef {object} Embed
 * @property {string} [title]
 * @property {string} [url]
 * @property {string} [description]
 * @property {number} [color]
 * @property {{name: string, value: string}[]} [fields]
 * @property {{url: string}} [image]
 * @property {{text: string}} [footer]
 */

/**
 * @typedef {object} Control a button or a menu
 * @property {number} type
 * @property {string} [custom_id]
 * @property {boolean} [disabled]
 * @property {number} [style]
 * @property {string} [label]
 * @property {{name: string}} [emoji]
 * @property {string} [url]
 * @property {string} [placeholder]
 * @property {number} [max_values]
 * @property {{label: string, value: string, description?: string, emoji?: {name: string}, default?: boolean}[]} [options]
 */

/**
 * @typedef {object} Modal
 * @property {string} title
 * @property {{content?: string, label?: string, component?: {required?: boolean, max_length?: number, value?: string}}[]} components
 */

/** @returns {Promise<Guide>} */
export async function fetchGuide() {
  return (await fetch(`/guide${location.search}`)).json();
}

/**
 * Does something as a player, and fails in words for that player.
 * @param {Player} player
 * @param {"command" | "tap" | "submit" | "dismiss" | "locale" | "guests"} action
 * @param {object} details
 * @returns {Promise<{choices?: {name: string, value: string}[], modal?: Modal}>} what the bot answered, if it was no message
 */
export async function act(player, action, details) {
  const response = await fetch(`/players/${player.id}/${action}`, { method: "POST", body: JSON.stringify(details) })
    .catch(() => Promise.reject(new Error("The demo has stopped. Start it again, then reload this page.")));
  if (!response.ok) throw new Error(await response.text());
  const { problem, ...answer } = await response.json();
  if (problem) throw new Error(problem);
  return answer;
}

/**
 * Follows what a player can see.
 * @param {Player} player
 * @param {(update: Update) => void} updated
 * @param {() => void} lost
 */
export function follow(player, updated, lost) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/players/${player.id}/feed`);
  socket.onmessage = (event) => updated(JSON.parse(event.data));
  socket.onclose = lost;
}
