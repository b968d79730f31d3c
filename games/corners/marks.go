package corners

// mark is the tear of one paper corner, from 1; a token has none. Marks are
// shuffled at the deal, so they tell nothing of a corner's value or first owner.
type mark int

// tear is how a mark is told from the others.
type tear struct {
	name string
}

// tears holds the marks in the order of their lasting codes.
var tears = [...]tear{
	{"Anvil"}, {"Bite"}, {"Bolt"}, {"Castle"}, {"Cat"}, {"Cloud"}, {"Comb"}, {"Crown"}, {"Dome"}, {"Fangs"}, {"Fin"}, {"Flag"},
	{"Heart"}, {"Hook"}, {"House"}, {"Jigsaw"}, {"Keyhole"}, {"Moon"}, {"Needle"}, {"Pine"}, {"Saw"}, {"Stairs"}, {"Tulip"}, {"Wave"},
}

func (m mark) String() string { return tears[m-1].name }
