package main

import (
	"slices"
	"strconv"
	"strings"

	"facedown/bot/internal/route"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

// shown is a message, and the choice that it offers. Players read only its
// buttons' ids and people's names, so that no wording or language can mislead them.
type shown struct {
	*standin.Message
	step  int // -1 if it offers no move
	draft games.Move
}

func read(m *standin.Message) shown {
	if c, ok := find(m, "move"); ok {
		if path, ok := route.Parse[route.Move](c.CustomID, pick(c, 0)); ok {
			return shown{m, path.Step, path.Picks[:len(path.Picks)-1]}
		}
	}
	return shown{Message: m, step: -1}
}

// offers reports whether there is a message, with a move to make at a step.
func (s shown) offers(step int) bool { return s.Message != nil && s.step == step }

// leadsOn reports whether these are the choices that follow a move's picks.
func (s shown) leadsOn(m *move) bool {
	return m != nil && s.step == m.step && slices.Equal(s.draft, m.picks)
}

func does(c standin.Component, verb string) bool {
	first, _, _ := strings.Cut(c.CustomID, "/")
	return first == verb && !c.Disabled
}

// find gives a message's first enabled button or menu with a verb.
func find(m *standin.Message, verb string) (standin.Component, bool) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			if does(c, verb) {
				return c, true
			}
		}
	}
	return standin.Component{}, false
}

func has(m *standin.Message, verb string) bool {
	_, ok := find(m, verb)
	return ok
}

func movesOn(m *standin.Message) []standin.Component {
	return slices.DeleteFunc(m.Components(), func(c standin.Component) bool { return !does(c, "move") })
}

// pick is what is sent with a menu's option, and nil for a button.
func pick(c standin.Component, option int) []string {
	if c.Type == standin.Button {
		return nil
	}
	return []string{c.Options[option].Value}
}

// tableOf is the table that a message's buttons belong to, or zero.
func tableOf(m *standin.Message) model.TableID {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			path := strings.Split(c.CustomID, "/")
			if slices.Contains([]string{"start", "play", "details", "recap"}, path[0]) {
				id, _ := strconv.Atoi(path[1])
				return model.TableID(id)
			}
		}
	}
	return 0
}

// isBoard tells a game's live board or result from its lobby, from a retired board, and from a call, whose one button is Play.
func isBoard(m *standin.Message) bool {
	isMore := func(c standin.Component) bool { return c.Style != standin.Link && !does(c, "play") }
	return m.Audience == nil && !has(m, "start") && slices.ContainsFunc(m.Components(), isMore)
}

// pointedAt guesses whose move a board offers: the first person named after its pointer or, with none, the last one named.
func pointedAt(board *standin.Message, people []*standin.User) games.Seat {
	text := board.Text()
	place := func(u *standin.User) int { return -strings.LastIndex(text, u.Name) }
	if _, rest, pointed := strings.Cut(text, "👉"); pointed {
		place = func(u *standin.User) int { return strings.Index(rest+u.Name, u.Name) }
	}
	return games.Seat(slices.Index(people, slices.MinFunc(people, func(a, b *standin.User) int { return place(a) - place(b) })))
}
