package store

import "time"

// convertWaiting brings an old table's pauses and votes under today's rules.
func convertWaiting(old *oldTable) {
	deserted := old.Status == "paused" && get[string](old.sitting, "reason") == "deserted"
	resting := false
	for _, seat := range old.seats {
		resting = take[bool](seat, "resting") || resting
		rushed := take[bool](seat, "rushed")
		if rushed {
			set(old.sitting, "rushed", true)
		}
		// Those who walked away together now keep their seats, and are waited for.
		passed := take[bool](seat, "passed")
		if deserted && !passed && get[string](seat, "presence") == "away" {
			delete(seat, "presence")
			delete(seat, "misses")
		}
	}
	rest := take[object](old.sitting, "rest")
	if resting && old.Status == "running" {
		pauseAgain(old, rest)
	}
	gatherVotes(old)
}

// pauseAgain is for a game that was running while some were not back from its pause. It now waits for them.
func pauseAgain(old *oldTable, rest object) {
	clock := get[object](old.sitting, "clock")
	if clock == nil {
		return
	}
	reason, until := "asked", get[time.Time](clock, "set").AddDate(0, 0, 7)
	if get[bool](rest, "break") {
		reason, until = "break", get[time.Time](rest, "until")
	}
	set(clock, "began", get[time.Time](clock, "set"))
	set(clock, "deadline", until)
	delete(clock, "held")
	old.Status = "paused"
	set(old.sitting, "status", old.Status)
	set(old.sitting, "reason", reason)
	set(old.sitting, "clock", clock)
}

// gatherVotes turns the list of single votes into one entry for each motion. If there were votes both to end and
// to pause, the motion that came first stays.
func gatherVotes(old *oldTable) {
	type vote struct {
		For      []int         `json:"for"`
		Deadline time.Time     `json:"deadline"`
		Downtime time.Duration `json:"downtime"`
	}
	downtime := get[time.Duration](get[object](old.sitting, "clock"), "downtime")
	votes := map[string]vote{}
	for _, voice := range take[[]object](old.sitting, "votes") {
		motion := get[string](voice, "motion")
		rival := map[string]string{"end": "pause", "pause": "end"}[motion]
		if _, open := votes[rival]; !open {
			votes[motion] = vote{append(votes[motion].For, get[int](voice, "seat")), get[time.Time](voice, "until"), downtime}
		}
	}
	if len(votes) > 0 {
		set(old.sitting, "motions", votes)
	}
}
