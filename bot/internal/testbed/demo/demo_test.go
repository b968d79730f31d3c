package demo

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"facedown/bot/internal/config"
	"facedown/games"
	"facedown/games/corners"
	"facedown/games/htu"
	"facedown/games/tickets"
)

func shelf() games.Shelf { return games.Shelf{corners.Game(), tickets.Game(), htu.Game()} }

// hasty is a demo that makes nobody wait.
func hasty(t *testing.T) Config {
	play := config.Default().Play
	play.ComputerDelay, play.ClicksPerSecond = 0, 0
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	return Config{Games: shelf(), Listen: "127.0.0.1:0", Players: games.Examples(), Play: play, Log: log}
}

// startForBrowser is start for a test that is skipped without a browser.
func startForBrowser(t *testing.T, c Config) string {
	t.Helper()
	chromium(t)
	return start(t, c)
}

// start runs a demo until the test ends, and returns its address.
func start(t *testing.T, c Config) string {
	t.Helper()
	ready, ended := make(chan string, 1), make(chan error, 1)
	c.Ready = func(url string) { ready <- url }
	ctx, stop := context.WithCancel(context.Background())
	go func() { ended <- Run(ctx, c) }()
	select {
	case err := <-ended:
		stop()
		t.Fatalf("the demo did not start: %v", err)
		return ""
	case url := <-ready:
		t.Cleanup(func() {
			stop()
			if err := <-ended; err != nil {
				t.Error(err)
			}
		})
		return url
	}
}

func TestEachGameIsPlayedToItsResultByClicking(t *testing.T) {
	t.Parallel()
	for i, game := range shelf() {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			page := open(t, startForBrowser(t, hasty(t)), "Ada", []screen{desktop, phone}[i%2])
			page.click(`#games [value="play ` + game.ID + `"]`)
			page.play(control("rematch"))

			page.do(chromedp.EmulateViewport(phone.width, phone.height))
			page.click(`.tabs [data-tab=channel]`)
			if result := page.await(`.message:has(` + control("rematch") + `)`); !strings.Contains(result, "Ada") {
				t.Errorf("the result does not name Ada:\n%s", result)
			}
			until[bool](page, `() => (img = [...document.querySelectorAll("#channel img")].at(-1)).naturalWidth > 0 && img.alt !== ""`)
			if width := evaluate[int](page, `img.width`); width < 265 || width > 280 {
				t.Errorf("the picture is %d px wide, want about 280", width)
			}
			if evaluate[bool](page, `[...document.querySelectorAll("html, .scroller")].some((e) => e.scrollWidth > e.clientWidth)`) {
				t.Error("the page is wider than a phone")
			}
		})
	}
}

func TestAGameIsPlayedInTheGroupDMAndInTheBotsDM(t *testing.T) {
	t.Parallel()
	for pane, choose := range map[string]string{"#channel": "#channels .group", "#dms": "#alone input"} {
		t.Run(pane, func(t *testing.T) {
			t.Parallel()
			page := open(t, startForBrowser(t, hasty(t)), "Ada", desktop)
			page.click(choose)
			page.click(`#games [value="play htu"]`)
			page.play(pane + " " + control("rematch"))
			page.click(`#channels .text`)
			page.await(`#channel .messages:empty`)
		})
	}
}

func TestASecondPlayersPageHoldsNoneOfTheFirstsSecrets(t *testing.T) {
	t.Parallel()
	url := startForBrowser(t, hasty(t))
	ada, ben := open(t, url, "Ada", desktop), open(t, url, "Ben", desktop)
	ada.run("/play tickets")
	ben.click(control("join"))
	ada.reads("Ben")
	ada.click(control("start"))
	ben.await(`#dms ` + control("move"))

	ada.click(`#dms ` + control("move"))
	ada.await(`#dms ` + control("back"))
	ada.click(`#channel ` + control("play"))
	ada.await(`.ephemeral ` + control("back"))
	secrets := evaluate[[]string](ada, `[
		...[...document.querySelectorAll("#dms .message, .ephemeral")].map((message) => message.id),
		[...document.querySelectorAll(".ephemeral .text")].at(-1).textContent,
	]`)

	// Updates arrive in order, so by this answer Ben's page has had all the earlier ones.
	ben.click(`#channel ` + control("play"))
	ben.await(`.ephemeral ` + control("move"))
	held := evaluate[string](ben, `document.documentElement.outerHTML + document.body.textContent`)
	for _, secret := range secrets {
		if strings.Contains(held, secret) {
			t.Errorf("Ben's page holds Ada's %q", secret)
		}
	}
}

func TestGuestsJoinAndPlayByThemselves(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"/play corners secrets:channel", "/play tickets", "/play htu"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			page := open(t, startForBrowser(t, hasty(t)), "Ada", desktop)
			page.click(`#guests [value="1"]`)
			page.await(`#notice:not(:empty)`)
			page.run(command)
			page.await(control("start"))
			page.click(`#guests [value="3"]`)
			page.reads(guestNames[2])
			page.click(control("start"))
			if strings.HasSuffix(command, "channel") {
				page.click(`#channel ` + control("play"))
			}
			page.play(control("rematch"))
		})
	}
}

func TestOnePersonPlaysANightWithGuests(t *testing.T) {
	t.Parallel()
	page := open(t, startForBrowser(t, hasty(t)), "Ada", desktop)
	page.run("/night start game:htu rounds:1")
	page.await(control("begin"))
	page.click(`#guests [value="16"]`)
	page.reads("17 in:")
	page.click(control("begin"))
	page.click(`#channels .thread.calls`)
	page.play(control("recap"))
	page.click(`#channels button:first-child`)
	page.await(control("again"))
}

func TestEachPlayerHasTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	w, url := botless(t, "Ada", "Ben")
	ben := open(t, url, "Ben", desktop)
	post(t, w, w.channels[0], "<t:1:R>")
	ben.await("time")
	ben.do(chromedp.SetValue("#locale", "de"))
	if err := w.discord.Wait(ben.ctx, func() bool { return w.players[1].Locale() == "de" }); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"Ada": " days ago", "Ben": " Tagen"} {
		if got := open(t, url, name, phone).await("time"); !strings.HasSuffix(got, want) {
			t.Errorf("%s reads %q, want it to end in %q", name, got, want)
		}
	}
}

func TestAFileIsDownloadedOnlyByWhoeverWasSentIt(t *testing.T) {
	t.Parallel()
	page := open(t, startForBrowser(t, hasty(t)), "Ada", desktop)
	page.run("/privacy export")
	page.await(`.ephemeral a[download]`)
	link := evaluate[string](page, `document.querySelector("a[download]").href`)
	ada := strings.Split(link, "/")[4]
	ben := until[string](page, `async () => (await (await fetch("/guide")).json()).players[1].id`)
	if file := get(t, link); !strings.Contains(file, ada) {
		t.Errorf("Ada's export does not hold her id: %s", file)
	}
	if file := get(t, strings.Replace(link, ada, ben, 1)); file != "" {
		t.Errorf("Ben is given Ada's export: %s", file)
	}
}

func TestAMoveIsMadeByKeyboardAlone(t *testing.T) {
	t.Parallel()
	page := open(t, startForBrowser(t, hasty(t)), "Ada", desktop)
	press := func(selector string) {
		t.Helper()
		page.await(selector)
		for tabs := 0; !page.has(selector + ":focus"); tabs++ {
			if tabs == 100 {
				t.Fatalf("Tab never reaches %s", selector)
			}
			page.do(chromedp.KeyEvent(kb.Tab))
		}
		page.do(chromedp.KeyEvent(kb.Enter))
	}
	press(`#channel .line input`)
	page.do(chromedp.KeyEvent("/play cor" + kb.ArrowDown + kb.Enter + "rounds:12" + kb.Enter))
	press(control("start"))
	page.await(`#channel ` + control("play"))
	page.reads("12")
	press(`#dms ` + control("move"))
	until[bool](page, `(move, over) => !!document.querySelector(over) || document.querySelector(move)?.dataset.id.split("/")[2] === "1"`,
		`#dms `+control("move"), control("rematch")) // one round can win it
	page.await(`#dms :focus`)
}

func TestABadAddressGetsAPlainMessage(t *testing.T) {
	t.Parallel()
	c := hasty(t)
	for address, want := range map[string]string{
		strings.TrimPrefix(start(t, c), "http://"): "is already in use",
		"8080": "give a host and a port",
	} {
		c.Listen = address
		if err := Run(t.Context(), c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("listening on %s: %v, want %q", address, err, want)
		}
	}
}

func TestTheDemoLeavesNothingBehind(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	t.Chdir(folder)
	t.Cleanup(func() {
		if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
			t.Errorf("left behind: %v, %v", left, err)
		}
	})
	if text := get(t, start(t, hasty(t))+"/guide"); !strings.Contains(text, `"command":"play htu"`) {
		t.Errorf("the page is not told of the games: %s", text)
	}
}

var screenshotPath = flag.String("screenshot", "", "write the README's screenshot to this PNG file")

// TestScreenshot sets two views of one phone side by side: the channel, and the DMs.
func TestScreenshot(t *testing.T) {
	if *screenshotPath == "" {
		t.Skip("needs -screenshot FILE")
	}
	page := midGame(t)
	dark := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}
	if _, err := chromedp.Call(page.ctx, emulation.SetEmulatedMedia, dark); err != nil {
		t.Fatal(err)
	}
	const scale, gap = 2, 32
	page.do(chromedp.EmulateViewport(phone.width, phone.height, chromedp.EmulateScale(scale)))
	width := scale * int(phone.width)
	both := image.NewRGBA(image.Rect(0, 0, 2*width+gap, scale*int(phone.height)))
	for i, pane := range []string{"channel", "dms"} {
		page.click(`.tabs [data-tab=` + pane + `]`)
		until[bool](page, `(pane) => {
			const scroller = document.querySelector(pane + " .scroller");
			scroller.scrollTop = scroller.scrollHeight;
			return [...scroller.querySelectorAll("img")].at(-1).complete;
		}`, "#"+pane)
		shot, err := chromedp.Run(page.ctx, chromedp.CaptureScreenshot())
		if err != nil {
			t.Fatal(err)
		}
		view, err := png.Decode(bytes.NewReader(shot))
		if err != nil {
			t.Fatal(err)
		}
		draw.Draw(both, view.Bounds().Add(image.Pt(i*(width+gap), 0)), view, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, both), os.WriteFile(*screenshotPath, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// midGame opens a table of four that waits for Ada a few rounds in. It
// deals again if the game is won before that.
func midGame(t *testing.T) tab {
	t.Helper()
	for {
		page := open(t, startForBrowser(t, hasty(t)), "Ada", desktop)
		page.run("/play corners")
		for range 3 {
			page.click(`.message:not([aria-busy]) ` + control("computer"))
		}
		page.click(control("start"))
		page.play(`main:has(#channel .message:nth-child(n+3) img) #dms.awaits, ` + control("rematch"))
		if !page.has(control("rematch")) {
			return page
		}
	}
}

func TestAVariantIsSuggestedAndItsGameGetsAnswersAndAComment(t *testing.T) {
	t.Parallel()
	page := open(t, startForBrowser(t, hasty(t)), "Ada", desktop)
	page.run("/admin save htu variant:Short columns:tu")
	page.reads("Computers (normal) played")
	page.do(chromedp.SendKeys("#channel .line input", "/play htu "))
	page.click(`#channel [name=variant]`)
	until[bool](page, `() => document.querySelector("datalist option")?.value === "Short"`)
	page.do(chromedp.SendKeys("#channel [name=variant]", "Short\r"))
	page.reads("Columns: TU")
	page.click(control("start"))
	page.play(control("rematch"))

	survey := `#channel [data-id^="opinion/"] `
	for _, part := range []string{"summary", "[value=fun]", "[value=too_long]", "[value=comment]", ".done"} {
		page.click(survey + part)
	}
	page.await("dialog[open]")
	page.do(chromedp.SendKeys("dialog textarea", "<b>More</b> columns"))
	page.click("dialog .primary")
	page.reads("“<b>More</b> columns”")
	page.run("/admin playtest")
	page.await(`img[alt*="Too long · 1 of 1"]`)
}
