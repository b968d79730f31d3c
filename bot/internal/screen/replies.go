package screen

import (
	"slices"
	"strconv"
	"strings"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

// Confirmations, for when the board itself cannot be the answer.
const (
	Opened    Phrase = "done.opened"
	SeatLeft  Phrase = "done.left"
	SeatFreed Phrase = "done.freed"
	Welcoming Phrase = "done.welcoming"
	Joined    Phrase = "done.joined"
	Cancelled Phrase = "done.cancelled"
	Forgotten Phrase = "done.forgotten"
)

// What is said in place of an answer that AutoMod refuses.
const (
	KeptPrivate Phrase = "automod.kept_private"
	NotShown    Phrase = "automod.not_shown"
)

// Blocked is a screen that was meant for all to see, with the reason why it is private.
func (r Reader) Blocked(s Screen) Screen {
	if text := string(games.Lines(games.Text(s.Content), Small(r.Say(string(KeptPrivate))))); fits(text, maxContent) {
		s.Content = text
	}
	return s
}

// Shown confirms /table show.
func (r Reader) Shown(in model.ChannelID) Screen {
	return Plain(r.Say("done.shown", words.Arg("channel", Channel(in))))
}

// Channel is a link to a channel, by its name.
func Channel(id model.ChannelID) games.Text { return games.Text("<#" + id + ">") }

func (r Reader) channels(ids []model.ChannelID) games.Text {
	return words.Series(r.Voice(), Each(ids, Channel))
}

// Listed is one table of a list.
type Listed struct {
	*table.Board
	At Setting
}

func (l Listed) waitsFor(you model.UserID) bool {
	return you != "" && !l.Automatic && slices.ContainsFunc(l.Thinking, func(seat games.Seat) bool { return l.Players[seat].User == you })
}

// standing says in a few words what a table is waiting for.
func (r Reader) standing(l Listed, you model.UserID) games.Text {
	switch {
	case l.Status == table.Lobby:
		return r.Say("standing.lobby")
	case l.Status == table.Paused:
		return r.Say("standing.paused")
	case l.Automatic:
		return r.Say("standing.computer")
	case l.waitsFor(you):
		return r.Say("standing.yours")
	case len(l.Thinking) > 1:
		return r.Say("standing.several", words.N(len(l.Thinking)))
	}
	return r.of(l.Thinking, "standing.another")
}

// YourTables lists a person's tables, with links and whose move it is.
func (r Reader) YourTables(tables []Listed, you model.UserID) Screen {
	if len(tables) == 0 {
		return Plain(r.Say("tables.none"))
	}
	return Page(r.Say("tables.title"), games.Lines(Each(tables[:min(len(tables), table.MaxPerPerson)], func(l Listed) games.Text {
		state := r.standing(l, you)
		if l.waitsFor(you) {
			state = Bold(state)
		}
		return games.Say("[%s](%s): %s", r.Say("table.short", r.Game(l.Game), Numbered(l.ID)),
			l.At.Link(), r.cast(&l.Heading, l.At, shortName).say(state))
	})...))
}

// WhichTable asks which of several tables a /table subcommand is for.
func (r Reader) WhichTable(subcommand string, tables []Listed, you model.UserID) Screen {
	s := Plain(r.Say("tables.which"))
	s.AddMenu(route.Table{Subcommand: subcommand}, r.Label("menu.table"), r.tableOptions(tables[:min(len(tables), games.MaxChoices)], you))
	return s
}

func (r Reader) tableOptions(tables []Listed, you model.UserID) []discord.MenuOption {
	return Each(tables, func(l Listed) discord.MenuOption {
		c := r.cast(&l.Heading, l.At, shortName)
		return discord.MenuOption{
			Value: strconv.FormatInt(int64(l.ID), 10), Label: string(r.title(&l.Heading, c, strings.Clone)), Detail: c.label(r.standing(l, you)),
		}
	})
}

// Confirm asks before something that cannot be undone. yes is its button's key.
func (r Reader) Confirm(question games.Text, yes string, path route.Button) Screen {
	s := Plain(question)
	s.AddButtons(r.Button("button.cancel", route.Cancel{}), Styled(discord.Danger, r.Button(yes, path)))
	return s
}
