package screen

import (
	"slices"
	"strconv"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
)

// maxChoiceRows leaves two of a message's five rows for the table's own buttons.
const maxChoiceRows = 3

// choices adds a step's buttons or menu. The draft travels in their ids, so it needs no storage.
func (r Reader) choices(s *Screen, c Cast, h *table.Heading, step *games.Step, draft games.Move) {
	if step == nil {
		return
	}
	rows := buttonRows(c, step, func(pick int) route.Button {
		return route.Move{Table: h.ID, Step: h.Step, Picks: append(slices.Clip(draft), pick)}
	})
	if !step.Menu && len(rows) <= maxChoiceRows {
		for _, row := range rows {
			s.AddButtons(row...)
		}
		return
	}
	options := make([]discord.MenuOption, len(step.Choices))
	for i, choice := range step.Choices {
		options[i] = discord.MenuOption{Value: strconv.Itoa(choice.Pick), Label: c.label(choice.Label), Detail: c.label(choice.Detail)}
	}
	s.AddMenu(route.Move{Table: h.ID, Step: h.Step, Picks: draft}, r.Label("menu.move"), options)
}

func buttonRows(c Cast, step *games.Step, path func(pick int) route.Button) [][]discord.Button {
	var fixed []discord.Button
	for i, label := range step.Places {
		fixed = append(fixed, disabled(c.label(label), i))
	}
	var rows [][]discord.Button
	for _, choice := range step.Choices {
		b := Styled(discord.Primary, Button(c.label(choice.Label), path(choice.Pick)))
		place := choice.Place - 1
		if place < 0 { // a game may leave it to the label
			place = slices.Index(step.Places, choice.Label)
		}
		switch {
		case place >= 0 && place < len(fixed):
			fixed[place] = b
		case len(rows) == 0 || choice.NewRow || len(rows[len(rows)-1]) == maxButtons:
			rows = append(rows, []discord.Button{b})
		default:
			rows[len(rows)-1] = append(rows[len(rows)-1], b)
		}
	}
	if fixed != nil {
		rows = slices.Insert(rows, 0, fixed)
	}
	return rows
}
