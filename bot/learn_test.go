package bot

import "testing"

func TestATablesRulesTeachItsOwnNumbers(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada := people[0]
	g := n.lobby("tickets fine:3 check:0", people...)
	n.says(ada.tap(g.board(), "How to play"), "pays you **3 coins**")

	page := ada.tap(g.start().board(), "Rules")
	n.says(page, "pays you **3 coins**")
	n.says(ada.tap(ada.tap(page, "Next ›"), "Next ›"), "each costs **0 coins**")
	n.says(ada.run("/rules game:tickets"), "pays you **5 coins**")
}
