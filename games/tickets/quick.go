package tickets

// QuickComputers implements games.Quick.
func (*state) QuickComputers() {}
