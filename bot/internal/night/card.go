package night

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
	"facedown/store/model"
)

const cardKind = "night"

// These keep a card to one screen.
const (
	namesOnCard  = 8
	tablesOnCard = 6
	rowsInWords  = 8
	podiumRows   = 4
)

// cardOf names a night's one public message.
func cardOf(id ID) model.MessageKey { return model.MessageKey{Kind: cardKind, ID: fmt.Sprint(id)} }

func nightOfCard(card model.Message) ID {
	id, _ := strconv.ParseInt(card.Key.ID, 10, 64) // cardOf wrote it
	return ID(id)
}

func (b *feature) wordCard(ctx context.Context, card model.Message, style courier.Style) (courier.Worded, error) {
	n, err := Read(ctx, b.Store.Queries, b.Games, nightOfCard(card))
	if errors.Is(err, errGone) {
		err = courier.ErrUnwanted
	}
	if err != nil {
		return courier.Worded{}, err
	}
	if style.Nameless {
		for i := range n.Entrants {
			n.Entrants[i].Name = ""
		}
	}
	return courier.Worded{
		Screen: b.Reader.In(n.Terms.Language).Either(func(r screen.Reader) screen.Screen { return b.view(r, n).card(style.Role) }),
		Owns:   func(buttonID string) bool { return buttonID == route.ID(standingsButton{Night: n.ID}) },
	}, nil
}

// cardDone ends a night whose card has nowhere to go.
func (b *feature) cardDone(ctx context.Context, tx *store.Tx, card model.Message, fate courier.Fate) error {
	if fate != courier.ChannelGone {
		return nil
	}
	return b.abandonIn(ctx, tx, nightOfCard(card))
}

// view is a night as one reader is shown it.
type view struct {
	screen.Reader
	*Night
	at        clock.Moment
	names     screen.Names // by entrant
	standings []Standing
}

func (b *feature) view(r screen.Reader, n *Night) view {
	names := r.Names(screen.Each(n.Entrants, func(e Entrant) string { return e.Name }), screen.ListedName)
	return view{r, n, b.Time.In(n.Guild), names, n.Standings()}
}

func (v view) title() games.Text { return v.Say("night.title", v.Reader.Game(v.Night.Game)) }

func (v view) when(t time.Time) words.Argument { return screen.By(v.at.Shown(t)) }

func (v view) name(i int) words.Argument { return words.Arg("name", v.names.Marked(i)) }

func (v view) ofRounds(key string, round int) games.Text {
	return v.Say(key, words.Arg("round", round), words.Arg("rounds", v.Rounds))
}

// next says what the night's clock brings next, and when.
func (v view) next() games.Text {
	switch {
	case v.Clock.ByTap:
		return games.Lines(v.Say("night.begins_by_tap", v.name(v.Host)),
			screen.Small(v.Say("night.anyone_begins", v.when(v.Clock.Opened.Add(hostTime)))))
	case v.Stage == SignUp:
		return v.Say("night.begins_at", v.when(v.Clock.At), v.name(v.Host))
	case v.Stage == Break:
		return v.Say("night.next_round", words.Arg("round", v.Round()+1), v.when(v.Clock.At), v.name(v.Host))
	case v.Clock.Rushed:
		return v.Say("night.rushed")
	}
	return v.Say("night.limit", v.when(v.at.Due(v.Clock.Deadline)))
}

// card is the night's public message. It calls a role, if one is given.
func (v view) card(role model.RoleID) screen.Screen {
	var s screen.Screen
	standings := v.Button("button.standings", standingsButton{Night: v.ID})
	more := []discord.Button{standings}
	switch v.Stage {
	case Over:
		return v.podium(standings)
	case SignUp:
		s = v.signUp(role)
		more = []discord.Button{
			v.Button("button.rules", screen.RulesButton(v.Night.Game, v.Terms.Options, 0)),
			v.Button("button.who_is_in", standingsButton{Night: v.ID}),
		}
	case Playing:
		s = screen.Page(v.title(), v.progress(), games.Lines(v.FirstLines(tablesOnCard+1, v.tableLines(nil))...), v.latecomers())
		more = []discord.Button{v.Button("button.tables", tablesButton{Night: v.ID}), standings}
	case Break:
		picture := v.picture()
		s = screen.Page(v.title(),
			games.Lines(v.ofRounds("night.after_round", v.Counted), screen.When(picture == nil, v.rows(0))),
			games.Lines(v.next(), v.latecomers()))
		s.Picture = picture
	}
	s.AddButtons(v.entryButtons()...)
	s.AddButtons(append(more, v.Button("button.host", hostButton{Night: v.ID}))...)
	return s
}

// entryButtons let people in and out, and begin the next round.
func (v view) entryButtons() []discord.Button {
	if !v.hasMore() {
		return nil
	}
	row := []discord.Button{
		screen.Styled(discord.Success, v.Button("button.enter", enterButton{Night: v.ID})),
		v.Button("button.withdraw", withdrawButton{Night: v.ID}),
	}
	if v.Stage == Playing {
		return row
	}
	return append(row, screen.Styled(discord.Primary, v.Button("button.begin", beginButton{Night: v.ID, Round: v.Round() + 1})))
}

func (v view) signUp(role model.RoleID) screen.Screen {
	game, in := v.Night.Game, v.in()
	names := screen.Each(in[max(0, len(in)-namesOnCard):], v.names.Marked) // the latest, who are looking for their own
	if len(in) > namesOnCard {
		names = append(names, v.More(len(in)-namesOnCard))
	}
	minutes := v.Rounds * v.minutes(best(game))
	facts := screen.Dotted(
		v.Say("night.rounds", words.N(v.Rounds)),
		screen.When(minutes > 0, v.Say("night.length", words.N(minutes))),
		v.Say("night.size", words.Arg("min", game.Min), words.Arg("max", MaxPeople)))
	s := screen.Page(v.title(),
		games.Lines(screen.When(role != "", v.Say("night.call", words.Arg("role", screen.Role(role)))),
			games.Text(game.In(v.Language).Pitch), screen.Small(games.Lines(facts, v.Variant(game, v.Terms.Options)))),
		screen.When(len(in) > 0, v.Say("night.entered", words.N(len(in)), words.Arg("names", words.Series(v.Voice(), names)))),
		games.Lines(v.Say("night.invitation"), screen.When(len(in) < game.Min, v.Say("night.short", words.N(game.Min-len(in)))),
			v.next(), byDM(v.Reader, v.Night)))
	if role != "" {
		s.PingRoles = []discord.ID{discord.ID(role)}
	}
	return s
}

func byDM(r screen.Reader, n *Night) games.Text {
	return screen.When(!n.Terms.NoDMs, screen.Small(r.Say("night.by_dm")))
}

func (v view) latecomers() games.Text {
	return screen.When(v.hasMore(), screen.Small(v.Say("night.latecomers", words.N(len(v.in())))))
}

// progress says how far a round has got.
func (v view) progress() games.Text {
	return games.Lines(screen.Dotted(v.ofRounds("night.round_on", v.Round()), v.Say("night.tables_on", words.N(len(v.unfinished())))),
		screen.Small(v.next()))
}

// tableLines says who sits where, with the games that are still on first. Those among boards are links.
func (v view) tableLines(boards []screen.Listed) []games.Text {
	var playing, done []games.Text
	for _, t := range slices.DeleteFunc(slices.Clone(v.current()), undealt) {
		label := v.Say("night.table", screen.Numbered(t.ID))
		if i := slices.IndexFunc(boards, func(l screen.Listed) bool { return l.ID == t.ID }); i >= 0 {
			label = "[" + label + "](" + games.Text(boards[i].At.Link()) + ")"
		}
		people := slices.DeleteFunc(slices.Clone(t.Seats), func(i int) bool { return i == Computer || slices.Contains(t.Gone, i) })
		names := cmp.Or(words.Series(v.Voice(), screen.Each(people, v.names.Marked)), "–")
		args := []words.Argument{words.Arg("table", label), words.Arg("names", names)}
		if t.Ended || v.Stage != Playing {
			done = append(done, screen.Small(v.Say("night.table_done", args...)))
		} else {
			playing = append(playing, screen.Small(v.Say("night.table_playing", args...)))
		}
	}
	return append(playing, done...)
}

func (v view) podium(standings discord.Button) screen.Screen {
	var why games.Text
	if v.Reason != "" {
		why = v.Say("night.closed." + string(v.Reason))
	}
	if !v.hasPodium() {
		s := screen.Page(v.title(), why, v.Say("night.no_result"))
		s.AddButtons(v.Button("button.who_is_in", standingsButton{Night: v.ID}))
		return s
	}
	winners, medals := 0, []games.Text(nil)
	for _, s := range v.standings {
		if s.Place == 1 {
			winners++
		}
		if s.Place < len(screen.Medals) {
			medals = append(medals, v.Say("night.medal", words.Arg("medal", screen.Medals[s.Place]), v.name(s.Entrant), points(s.Points)))
		}
	}
	crown := v.Say("night.winner", v.name(v.standings[0].Entrant))
	if winners > 1 {
		crown = v.Say("night.winners", words.N(winners))
	}
	picture := v.picture()
	places := games.Lines(v.FirstLines(podiumRows, medals)...)
	if picture == nil {
		places = games.Lines(games.Lines(v.FirstLines(rowsInWords, medals)...), v.rows(len(medals)))
	}
	s := screen.Page(v.title(), games.Lines(crown, places, screen.Small(games.Lines(
		screen.When(v.tieBroken(), v.Say("night.ties")), why, screen.When(why != "", v.ofRounds("night.counted", v.Counted))))))
	s.Picture = picture
	s.AddButtons(screen.Styled(discord.Success, v.Button("button.again", againButton{Night: v.ID})), standings)
	return s
}

// tieBroken reports whether someone on the podium is ahead of another with the same points.
func (v view) tieBroken() bool {
	for i, s := range v.standings[1:] {
		if above := v.standings[i]; above.Place < len(screen.Medals) && above.Points == s.Points && above.Place != s.Place {
			return true
		}
	}
	return false
}

func (v view) row(s Standing) games.Text {
	return v.Say("night.row", words.Arg("place", s.Place), v.name(s.Entrant), points(s.Points), words.Arg("wins", s.Wins))
}

// rows words the standings that a card has room for, but for the first few.
func (v view) rows(skip int) games.Text {
	shown := v.standings[:min(len(v.standings), rowsInWords)]
	return games.Lines(screen.Each(shown[min(skip, len(shown)):], v.row)...)
}
