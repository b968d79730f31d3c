package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// These benchmarks show what work in the background costs live play. Each runs once:
//
//	go test ./bot -run '^$' -bench Beside -benchtime 1x

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// BenchmarkAComputerBesideMidnight times a live table's computer whose move falls due as many daily tries close.
func BenchmarkAComputerBesideMidnight(b *testing.B) {
	for _, tries := range []int{0, 3000} {
		b.Run(fmt.Sprint(tries, " tries"), func(b *testing.B) {
			n := another(b, unchecked, func(n *rig) { n.config.Settings.Play.ComputerDelay = time.Second })
			n.wait(n.untilMidnight() - time.Minute)
			for i := range tries {
				p := n.person(fmt.Sprint("Guest ", i))
				must(p.Run(p.DM(), "/daily"))
			}
			ada := n.person("Ada")
			g := n.game("htu first:"+ada.ID, ada)
			n.wait(n.untilMidnight() - time.Second)
			g.move()
			steps, midnight := g.steps(), time.Now()
			n.clock.Advance(time.Second)
			n.until("the computer has moved", func() bool { return g.steps() > steps })
			b.ReportMetric(milliseconds(time.Since(midnight)), "ms-late")
			n.until("the tries have closed", func() bool {
				n.wait(time.Second)
				return n.openTables() == 1
			})
			b.ReportMetric(milliseconds(time.Since(midnight)), "ms-to-close-all")
		})
	}
}

// BenchmarkClicksBesideForgetting has 40 people forgotten at once in a database of 500 MiB. It times the slowest
// of their clicks and of those that come during the rebuild, and then how long the bot takes to stop in one.
func BenchmarkClicksBesideForgetting(b *testing.B) {
	n := another(b, unchecked)
	must(n.database().ExecContext(b.Context(), `CREATE TABLE bulk AS
		WITH RECURSIVE numbers (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM numbers WHERE i < 500 * 256 * 4) SELECT randomblob(990) FROM numbers`))
	guests, ada := n.guests(40), n.person("Ada")
	go func() { // the bot defers an answer by its clock, so that has to keep up with the real one
		for last := time.Now(); b.Context().Err() == nil; time.Sleep(10 * time.Millisecond) {
			passed := time.Since(last)
			n.clock.Advance(passed)
			last = last.Add(passed)
		}
	}()
	took := make([]time.Duration, len(guests))
	var forgets []func() (standin.Answer, error)
	for i, p := range guests {
		p.daily()
		asked := p.run("/privacy forget")
		forgets = append(forgets, func() (standin.Answer, error) {
			answer, err := p.Tap(asked, "Forget me")
			took[i] = answer.Took
			return answer, err
		})
	}
	n.together(forgets...)
	slowest := slices.Max(took)
	// Each pause lets a rebuild get further before a write cuts in.
	for pause := 100 * time.Millisecond; pause < 10*time.Second; pause *= 2 {
		n.bot.wiping.WakeNow()
		time.Sleep(pause)
		slowest = max(slowest, must(ada.Run(n.channel, "/play htu pace:slow")).Took)
	}
	b.ReportMetric(milliseconds(slowest), "ms-slowest-click")
	must(ada.Tap(must(ada.Run(n.channel, "/privacy forget")).Message, "Forget me"))
	time.Sleep(time.Second)
	began := time.Now()
	n.stop()
	b.ReportMetric(milliseconds(time.Since(began)), "ms-to-stop")
}
