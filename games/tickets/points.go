package tickets

// Points gives each seat's coins.
func (s *state) Points() []int {
	points := make([]int, s.Table.Players)
	for seat := range points {
		points[seat] = int(s.Table.Coins[seat])
	}
	return points
}
