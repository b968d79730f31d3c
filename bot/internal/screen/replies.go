package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
)

// The refusals that are not a table's.
const (
	ErrMangled    table.Refusal = "That button no longer works. `/table show` brings your table back, and `/help` lists the rest."
	ErrUnknown    table.Refusal = "That command is not known here. `/help` lists those that are."
	ErrTooFast    table.Refusal = "That was too fast, so nothing was done. Wait a moment, then try again."
	ErrBroken     table.Refusal = "That could not be saved or read, so nothing was done and nothing earlier is lost. Try again in a moment; if it keeps happening, tell whoever runs this bot."
	ErrNotInGuild table.Refusal = "That works only in a server. Try it in a channel there."
	ErrNotAdmin   table.Refusal = "That needs the **Manage Server** permission. Ask one of this server's admins."
	ErrNoTable    table.Refusal = "You have no table in this channel. `/table show` lists yours, and `/play` opens one."
	ErrBotFirst   table.Refusal = "A bot cannot go first. Name one of the players, or leave `first` out to draw lots."
)

// Confirmations, for when the board itself cannot be the answer.
const (
	Opened    = "Your table is on its way to this channel."
	SeatLeft  = "You have left the table. If its game goes on, a computer plays your seat."
	Resumed   = "The game goes on."
	Joined    = "You are in the rematch."
	Cancelled = "Nothing was changed."
)

// Shown confirms /table show.
func Shown(channel store.ChannelID) string {
	return "The board is on its way to the bottom of <#" + string(channel) + ">."
}

// Voted says what came of a vote.
func Voted(motion table.Motion, passed bool) string {
	switch {
	case !passed:
		return "Your vote is in. It happens once the other players agree, on the board or with the same command."
	case motion == table.End:
		return "The table has been ended."
	case motion == table.Pause:
		return "The game is paused. Any player can resume it."
	}
	return "A computer moves for them now."
}

// NotHere refuses a table in a channel that is not among a server's allowed ones.
func NotHere(allowed []store.ChannelID) table.Refusal {
	return table.Refusal("In this server, games are played in " + channelList(allowed) + ". Try again there.")
}

func channelList(channels []store.ChannelID) string {
	mentions := make([]string, len(channels))
	for i, channel := range channels {
		mentions[i] = "<#" + string(channel) + ">"
	}
	return strings.Join(mentions, ", ")
}

// standing says in a few words what a table is waiting for.
func standing(b *table.Board, you store.UserID) games.Text {
	switch {
	case b.Status == table.Lobby:
		return "in the lobby"
	case b.Status == table.Paused:
		return "paused"
	case b.Automatic:
		return "a computer's move"
	case you != "" && slices.ContainsFunc(b.Thinking, func(seat games.Seat) bool { return b.Players[seat].User == you }):
		return "your move"
	case len(b.Thinking) > 1:
		return games.Say("waiting for %d players", len(b.Thinking))
	}
	return games.Say("waiting for %v", games.List(b.Thinking))
}

// YourTables lists a person's tables, with links and whose move it is.
func YourTables(boards []*table.Board, you store.UserID) Screen {
	if len(boards) == 0 {
		return Say("You are not at any table. Open one with `/play` in a server.")
	}
	// A link is long, so a full list takes two embeds; short names keep both within one message's limit.
	var s Screen
	for part := range slices.Chunk(boards[:min(len(boards), table.MaxPerPerson)], (table.MaxPerPerson+1)/2) {
		rows := make([]string, len(part))
		for i, b := range part {
			state := standing(b, you)
			if state == "your move" {
				state = bold(state)
			}
			rows[i] = fmt.Sprintf("[%s, table %d](%s): %s", b.Game.Name, b.ID, link(&b.Heading), castWithin(&b.Heading, shortName).say(state))
		}
		s.Embeds = append(s.Embeds, card(when(s.Embeds == nil, "Your tables"), privateColor, lines(rows...)).Embeds...)
	}
	return s
}

// WhichTable asks which of several tables a /table subcommand is for.
func WhichTable(subcommand string, boards []*table.Board, you store.UserID) Screen {
	s := Say("There are several tables here. Which one?")
	s.menu(route.To(route.Table, subcommand), "Choose a table", tableOptions(boards[:min(len(boards), games.MaxChoices)], you))
	return s
}

func tableOptions(boards []*table.Board, you store.UserID) []discord.MenuOption {
	options := make([]discord.MenuOption, len(boards))
	for i, b := range boards {
		c := castWithin(&b.Heading, maxName/2)
		options[i] = discord.MenuOption{
			Value: strconv.FormatInt(int64(b.ID), 10), Label: c.title(&b.Heading, strings.Clone), Detail: c.label(standing(b, you)),
		}
	}
	return options
}

// confirm asks before something that cannot be undone.
func confirm(question, yes string, path route.Path) Screen {
	s := Say(question)
	s.buttons(button("Cancel", route.To(route.Cancel, "")), styled(discord.Danger, button(yes, path)))
	return s
}
