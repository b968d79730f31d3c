package htu

// QuickComputers implements games.Quick.
func (*state) QuickComputers() {}
