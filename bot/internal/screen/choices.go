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
func (s *Screen) choices(c cast, h *table.Heading, step *games.Step, draft games.Move) {
	if step == nil {
		return
	}
	sofar := append([]int{h.Step}, draft...)
	var rows [][]discord.Button
	for _, choice := range step.Choices {
		if len(rows) == 0 || choice.NewRow || len(rows[len(rows)-1]) == maxButtons {
			rows = append(rows, nil)
		}
		move := route.At(route.Move, h.ID, append(slices.Clip(sofar), choice.Pick)...)
		rows[len(rows)-1] = append(rows[len(rows)-1], styled(discord.Primary, button(c.label(choice.Label), move)))
	}
	if !step.Menu && len(rows) <= maxChoiceRows {
		for _, row := range rows {
			s.buttons(row...)
		}
		return
	}
	options := make([]discord.MenuOption, len(step.Choices))
	for i, choice := range step.Choices {
		options[i] = discord.MenuOption{Value: strconv.Itoa(choice.Pick), Label: c.label(choice.Label), Detail: c.label(choice.Detail)}
	}
	s.menu(route.At(route.Move, h.ID, sofar...), "Choose…", options)
}
