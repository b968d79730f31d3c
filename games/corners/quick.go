package corners

// QuickComputers implements games.Quick.
func (*state) QuickComputers() {}
