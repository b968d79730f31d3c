package demo

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// browser is one headless Chromium for all the tests, started when first needed.
var browser struct {
	start sync.Once
	ctx   context.Context
	err   error
	stop  func()
}

func TestMain(m *testing.M) {
	m.Run()
	if browser.stop != nil {
		browser.stop()
	}
}

func chromium(t *testing.T) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	path := findChromium()
	if path == "" && os.Getenv("CI") != "" {
		t.Fatal("CI must run the browser tests, but chromium is not on PATH")
	}
	if path == "" {
		t.Skip("skipping a browser test: chromium is not on PATH")
	}
	browser.start.Do(func() { browser.ctx, browser.stop, browser.err = launch(path) }) //nolint:fatcontext // set once
	if browser.err != nil {
		t.Fatalf("starting %s: %v", path, browser.err)
	}
	return browser.ctx
}

func launch(path string) (ctx context.Context, stop func(), err error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// Each window would otherwise load web pages of its own for its address bar.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it will not start otherwise
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(allocator)
	stop = func() {
		_ = chromedp.Cancel(ctx) // release kills what has not closed
		release()
	}
	return ctx, stop, chromedp.Do(ctx)
}

func findChromium() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// hangTime only turns a hang into a failure. Under the race detector, a verdict can take a minute.
const hangTime = 4 * time.Minute

// screen is a size of window.
type screen struct{ width, height int64 }

var (
	phone   = screen{360, 740}
	desktop = screen{1280, 860}
)

// tab is the page as one player has it. Anything in its console fails the test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func open(t *testing.T, url, player string, size screen) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(chromium(t))
	console := chromedp.Console(ctx)
	var reading sync.WaitGroup
	reading.Go(func() {
		for entry, err := range console {
			if err == nil {
				t.Errorf("%s's console: %s", player, entry)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		reading.Wait()
	})
	limited, cancel := context.WithTimeout(ctx, 2*hangTime)
	t.Cleanup(cancel)
	page := tab{t, limited}
	page.do(chromedp.EmulateViewport(size.width, size.height), chromedp.Navigate(url+"/?as="+player))
	page.await(`.tabs [aria-current]`)
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

// until calls a JavaScript function until it returns something truthy.
func until[T any](p tab, function string, args ...any) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.PollFunction[T](function,
		chromedp.WithPollingArgs(args...), chromedp.WithPollingInterval(5*time.Millisecond), chromedp.WithPollingTimeout(hangTime)))
	if err != nil {
		shown, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string](`document.body.innerText.slice(-3000)`))
		p.t.Fatalf("waiting for %s %q: %v\nThe page shows:\n%s", function, args, err, shown)
	}
	return result
}

func evaluate[T any](p tab, expression string) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return result
}

// await waits for an element, and returns the text of the last that matches.
func (p tab) await(selector string) string {
	p.t.Helper()
	return until[[]string](p, `(s) => (e = [...document.querySelectorAll(s)].at(-1)) && [e.textContent]`, selector)[0]
}

// reads waits until the channel's messages hold any of some texts.
func (p tab) reads(texts ...string) {
	p.t.Helper()
	until[bool](p, `(s, texts) => texts.some((text) => document.querySelector(s).textContent.includes(text))`, "#channel .messages", texts)
}

func (p tab) has(selector string) bool {
	p.t.Helper()
	return evaluate[bool](p, `document.querySelector(`+strconv.Quote(selector)+`) !== null`)
}

// click clicks the last element that matches, with the mouse.
func (p tab) click(selector string) {
	p.t.Helper()
	for !p.clickOn(`(s) => [...document.querySelectorAll(s)].findLast((e) => e.checkVisibility())`, selector) {
		p.t.Logf("%s moved; clicking again", selector)
	}
}

// clickOn waits for a function to find an element, clicks where that is, and
// reports whether it hit. A new message can move the element meanwhile, so a
// click that lands on anything else is swallowed.
func (p tab) clickOn(finder string, args ...any) bool {
	p.t.Helper()
	at := until[[2]float64](p, `(...args) => {
		const target = (`+finder+`)(...args);
		if (!target) return false;
		window.aim ?? addEventListener("click", (event) => {
			if (!event.detail) return;
			aim.hit = aim.target.contains(event.target);
			if (!aim.hit) event.stopPropagation(), event.preventDefault();
		}, true);
		window.aim = { target, hit: false };
		target.scrollIntoView({ block: "nearest" });
		const box = target.getClientRects()[0];
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, args...)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
	return evaluate[bool](p, `aim.hit`)
}

// run types a slash command in the channel.
func (p tab) run(line string) {
	p.t.Helper()
	p.click(`#channel .line input`)
	p.do(chromedp.KeyEvent(line + kb.Enter))
}

// control selects the buttons and menus whose id starts with a segment.
func control(action string) string {
	return `:is([data-id="` + action + `"], [data-id^="` + action + `/"]):not(:disabled)`
}

// nextTap finds what a player who wants to move taps next: a choice in their
// DMs or else in the channel, or first the tab or menu that hides it. When the
// goal is there it finds the page's harmless title.
const nextTap = `(move, goal, turn) => {
	if (document.querySelector(goal)) return document.querySelector("h1");
	if (document.querySelector("[aria-busy]")) return false;
	const newest = (pane) => [...document.querySelectorAll(pane + " " + move)].at(-1);
	const offer = newest("#dms") ?? newest("#channel");
	if (!offer) return false;
	if (!offer.checkVisibility()) return document.querySelector(".tabs [data-tab=" + offer.closest(".pane").id + "]");
	const pick = (all) => all[turn % all.length];
	const message = offer.closest(".message");
	const chosen = message.querySelector(".menu[open]") ?? pick(message.querySelectorAll(move));
	if (!chosen.matches(".menu")) return chosen;
	return chosen.open ? pick(chosen.querySelectorAll(".choice")) : chosen.querySelector("summary");
}`

// play makes whatever moves are offered, until the page has an element.
func (p tab) play(goal string) {
	p.t.Helper()
	for turn := 0; !p.has(goal); turn++ {
		p.clickOn(nextTap, control("move"), goal, turn)
	}
}
