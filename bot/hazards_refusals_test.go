package bot

import (
	"flag"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
)

var refusalSeed = flag.Int("refusal-seed", 1, "draws the codes and statuses that nobody has listed")

// refusalColumns are the hazards in which Discord refuses: one for each code that the bot lists, and one drawn by lot.
func refusalColumns() map[string]hazard {
	columns := map[string]hazard{"an unlisted refusal": {strike: unlistedRefusal}}
	if testing.Short() {
		return columns
	}
	for _, code := range outbox.Listed() {
		columns[fmt.Sprint("refusal ", code)] = hazard{arrange: []func(*rig){withoutSchema}, strike: func(n *rig, a activity) bool {
			return refusal(n, a, standin.Fault{Code: standin.Code(code)})
		}}
	}
	return columns
}

func unlistedRefusal(n *rig, a activity) bool {
	rng := games.Seed{}.Stream(n.t.Name(), *refusalSeed)
	fault := standin.Fault{Code: standin.Code(900_000 + rng.IntN(100_000)), Status: 400 + rng.IntN(200)}
	if fault.Status == http.StatusUnauthorized || fault.Status == http.StatusTooManyRequests { // these have a meaning, whatever the code
		fault.Status++
	}
	n.t.Logf("Discord answers status %d, code %d", fault.Status, fault.Code)
	return refusal(n, a, fault)
}

// blames has the phrases that name a cause, and the only codes after which players may read each.
// A new code whose remedy names one of these causes has to be added.
var blames = map[string][]standin.Code{
	"DMs are closed": {standin.CannotDM, standin.NoSharedServer},
	"AutoMod":        {standin.BlockedByAutoMod, standin.TitleBlocked},
	"permission":     {standin.MissingPermissions},
}

// refusal has Discord refuse everything but the first answers to clicks, through some moves and for longer than a turn.
func refusal(n *rig, a activity, fault standin.Fault) (playsOn bool) {
	const stepsSoFar = `SELECT count(*) FROM steps`
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		isBotsToken := fault.Code == standin.InvalidWebhookToken && !r.Route.Exempt() // whose refusal ends the bot
		if r.Route == standin.AnswerInteraction || r.Channel == nil || isBotsToken {
			return standin.Fault{}
		}
		return fault
	})
	before := n.discord.Stats()
	for range 3 {
		if mover, m := a.prompt(); mover != nil && stepOf(m) >= 0 {
			mover.choose(m, first)
		}
	}
	steps := n.count(stepsSoFar)
	for range 12 {
		n.wait(turnTime / 6)
	}
	if fault.Code != standin.InvalidWebhookToken { // which leaves the routes to call people by
		equal(n, "steps, once people could not be called", n.count(stepsSoFar), steps)
	}
	after := n.discord.Stats()
	if requests := after.Limited + after.Exempt - before.Limited - before.Exempt; requests > 60 {
		n.t.Errorf("%d requests were made in three minutes", requests)
	}
	for phrase, evidence := range blames {
		if !slices.Contains(evidence, fault.Code) {
			equal(n, "messages that say "+phrase, n.telling(phrase), 0)
		}
	}

	n.discord.SetFaults(nil)
	if a.inChannel && (fault.Code == standin.UnknownChannel || fault.Code == standin.UnknownServer) {
		equal(n, "open tables", n.openTables(), 0)
		return false
	}
	n.wait(time.Minute)
	a.comeBack()
	return true
}
