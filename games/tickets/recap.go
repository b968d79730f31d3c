package tickets

import "facedown/games"

func (s *state) Recap() []games.Page {
	return []games.Page{{Title: "Who put the cheaters where", Body: s.Secrets.words(s.Table.Players)}}
}
