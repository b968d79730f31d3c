package corners

import "facedown/games"

func rulePages() []games.Page {
	return []games.Page{{Title: "The goal", Body: "Everyone starts with a 25, 50, 75 and 100. Collect every corner of one value to win."}}
}

func (s *state) Recap() []games.Page {
	return []games.Page{{Title: "The last round", Body: s.view(games.Hindsight).story()}}
}
