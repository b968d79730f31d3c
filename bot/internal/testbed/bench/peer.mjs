// The benchmark's peer: discord-tictactoe, pointed at the stand-in.
import { Client, Events, GatewayIntentBits } from "discord.js";
import TicTacToe from "discord-tictactoe";

const { FACEDOWN_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (new URL(api).hostname !== "127.0.0.1") {
  throw new Error(`${api} is no stand-in on loopback`);
}

const command = "tictactoe";
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api, globalRequestsPerSecond: Infinity }, // our bot's pacing is off too
});
const game = new TicTacToe({ command, language: "en", aiDifficulty: "Medium" });
game.attach(client);
client.once(Events.ClientReady, ({ application }) => application.commands.set([{ name: command, description: "Play" }]));
await client.login(token);
