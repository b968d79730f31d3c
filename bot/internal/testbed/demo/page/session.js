import { act } from "./api.js";
import { offered } from "./controls.js";
import { showModal } from "./modal.js";

/** @import { Channel, Guide, Message, Player, Update } from "./api.js" */

/** Session is one player's side of the chat. A page holds no other player's. */
export class Session extends EventTarget {
  /** @type {Channel[]} */
  channels = [];
  /** @type {Map<string, Message>} */
  messages = new Map();

  /**
   * @param {Guide} guide
   * @param {Player} player
   */
  constructor(guide, player) {
    super();
    this.guide = guide;
    this.player = player;
  }

  /** @param {Update} update */
  apply({ channels, changed }) {
    for (const message of changed) this.messages.set(message.id, message);
    const kept = new Set(channels.flatMap((channel) => channel.messages));
    for (const id of this.messages.keys()) {
      if (!kept.has(id)) this.messages.delete(id);
    }
    this.channels = channels;
    this.dispatchEvent(new Event("change"));
  }

  /** @type {import("./markdown.js").Names} */
  names = {
    user: (id) => this.guide.names[id] ?? "unknown",
    channel: (id) => this.channels.find((channel) => channel.id === id)?.name ?? "unknown",
  };

  /**
   * Lists the commands that the player is offered in a channel.
   * @param {Channel | undefined} channel
   */
  commandsIn(channel) {
    return this.guide.commands.filter((command) =>
      (this.player.admin || !command.admin) && (channel?.kind !== "dm" || command.in_dms) && (channel?.kind !== "group" || command.in_groups));
  }

  /**
   * @param {string} channel
   * @param {string} name such as "table show"
   * @param {Record<string, string>} options
   * @param {string} [focused] an option that is still being typed, to ask for its choices
   */
  command(channel, name, options, focused) {
    return act(this.player, "command", { channel, name, options, focused });
  }

  /** @param {string} locale of the player's Discord */
  setLocale(locale) {
    return act(this.player, "locale", { locale });
  }

  /**
   * Has guests join a channel's newest lobby or game night.
   * @param {string} channel
   * @param {number} count
   */
  sendGuests(channel, count) {
    return act(this.player, "guests", { channel, count });
  }

  /** @param {string} message an ephemeral one */
  dismiss(message) {
    return act(this.player, "dismiss", { message });
  }

  /**
   * @param {string} message
   * @param {string} id
   * @param {string[]} [values]
   */
  async tap(message, id, values) {
    const { modal } = await act(this.player, "tap", { message, id, values });
    if (modal) showModal(modal, this.names, (texts) => act(this.player, "submit", { texts }));
  }

  /**
   * Opens a lobby and taps Start, which fills the empty seats with computers.
   * If the bot opens none, its answer in the channel says why.
   * @param {string} channel
   * @param {string} command
   * @returns {Promise<string>} the channel that the table is in
   */
  async quickStart(channel, command) {
    const old = new Set(this.messages.keys());
    await this.command(channel, command, {});
    const patience = AbortSignal.timeout(5000);
    while (!patience.aborted) {
      for (const message of this.messages.values()) {
        const start = !old.has(message.id) && offered(message, "start")?.custom_id;
        if (!start) continue;
        await this.tap(message.id, start);
        return this.channels.find((c) => c.messages.includes(message.id))?.id ?? channel;
      }
      await new Promise((resolve) => {
        patience.onabort = resolve;
        this.addEventListener("change", resolve, { once: true });
      });
    }
    return channel;
  }
}
