package corners

// Points gives the size of each seat's largest group, which is what it is ranked by first.
func (s *state) Points() []int {
	points := make([]int, len(s.Hands))
	for seat, h := range s.Hands {
		points[seat] = h.holding().most()
	}
	return points
}
