package discord

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"facedown/bot/internal/testbed/standin"
	"facedown/bot/internal/testbed/standin/spec"
)

func TestACommandCarriesItsPathOptionsAndUsers(t *testing.T) {
	w := connected(t)
	ben := w.discord.AddUser("Ben")
	ben.Join(w.server, standin.Member{Nick: "Benny"})
	in := w.command(w.channel, "/play dice pace:slow rounds:12 thread:true first:"+ben.ID)
	want := &Interaction{
		ID: in.ID, App: standin.BotID, Token: in.Token, Guild: ID(w.server.ID), Channel: ID(w.channel.ID),
		User:        User{ID: ID(w.ada.ID), Name: "Ada"},
		Roles:       []ID{},
		Permissions: in.Permissions, AppPermissions: Permissions(standin.Everyday),
		Locale: "en-US", GuildLocale: "en-US", FileLimit: 10 << 20,
		Command: "play dice",
		Options: map[string]string{"pace": "slow", "rounds": "12", "thread": "true", "first": ben.ID},
		Users:   map[ID]User{ID(ben.ID): {ID: ID(ben.ID), Name: "Benny"}},
	}
	if diff := cmp.Diff(want, in, cmp.AllowUnexported(Token{})); diff != "" || in.Permissions.Has(ManageServer) {
		t.Errorf("%s\npermissions: %b", diff, in.Permissions)
	}

	w.ada.Join(w.server, standin.Member{Nick: "Countess", ManageServer: true})
	in = w.command(w.channel, "/admin channels allow channel:"+w.channel.ID)
	if in.Command != "admin channels allow" || in.User.Name != "Countess" || !in.Permissions.Has(ManageServer) {
		t.Errorf("got %+v", in)
	}
}

func TestAnInteractionSaysWhereItHappened(t *testing.T) {
	w := connected(t)
	if in := w.command(w.channel.AddThread("table"), "/help"); in.ChannelKind != Thread || in.Parent != ID(w.channel.ID) {
		t.Errorf("in a thread: %+v", in)
	}
	if in := w.command(w.ada.DM(), "/help"); in.ChannelKind != DM || in.Guild != "" || in.User.Name != "Ada" {
		t.Errorf("in a DM: %+v", in)
	}
}

func TestAPickCarriesItsMessageAndValue(t *testing.T) {
	w := connected(t)
	view := board(t)
	view.Ephemeral = true
	_, err := w.client.Reply(t.Context(), w.command(w.channel, "/help").Token, view)
	w.must(err)
	panel := w.ada.Last(w.channel)
	in := w.act(func() (standin.Answer, error) { return w.ada.Pick(panel, "One") })
	if in.Command != "" || in.CustomID != "move" || !slices.Equal(in.Values, []string{"1"}) || in.Message != ID(panel.ID) || !in.Ephemeral {
		t.Errorf("got %+v", in)
	}
}

const tapWithNewerComponent = `{"id":"%d","application_id":"2","type":3,"token":"secret","channel_id":"3","app_permissions":"52224",
	"user":{"id":"4","username":"ada","global_name":null},"data":{"custom_id":"play","component_type":2},
	"message":{"id":"5","content":"%s","components":[{"type":17,"components":[]}]}}`

func TestEventsThatDiscordgoCannotReadStillArrive(t *testing.T) {
	w := connected(t)
	for _, odd := range []string{`{"type":4}`, `{"type":3,"id":7}`, `{}`} {
		w.must(w.discord.Dispatch("INTERACTION_CREATE", json.RawMessage(odd)))
	}
	for id, size := range []int{0, 100_000} {
		tap := fmt.Sprintf(tapWithNewerComponent, id, strings.Repeat("x", size))
		w.must(w.discord.Dispatch("INTERACTION_CREATE", json.RawMessage(tap)))
		if in := receive(t, w.clicks); in.CustomID != "play" || in.User.Name != "ada" || in.Message != "5" {
			t.Errorf("got %+v", in)
		}
	}
}

func TestPayloadsCapturedFromDiscord(t *testing.T) {
	dir, err := spec.Dir()
	if err != nil {
		t.Skip(err)
	}
	w := connected(t)
	for _, name := range []string{"ready", "guild_create", "interaction_create"} {
		data, err := os.ReadFile(filepath.Join(dir, "captures", name+".json"))
		w.must(err)
		var events []struct {
			Type string          `json:"t"`
			Data json.RawMessage `json:"d"`
		}
		w.must(json.Unmarshal(data, &events))
		// A captured READY names Discord's own gateway, where no test may resume.
		event := strings.ReplaceAll(string(events[0].Data), "resume_gateway_url", "unused")
		w.must(w.discord.Dispatch(events[0].Type, json.RawMessage(event)))
	}
	w.expectNews("ready 900000000000000018 0/1 [900000000000000034 900000000000000008]")
	in := receive(t, w.clicks)
	if in.Command != "name_48" || in.User.Name != "global_name_4" || in.ChannelKind != TextChannel || in.Parent != "" || !in.AppPermissions.Has(PostInChannel) {
		t.Errorf("got %+v", in)
	}
}

func TestMissingPermissionsAreNamed(t *testing.T) {
	if got := (ViewChannel | SendMessages | EmbedLinks).Missing(PostInThread); !slices.Equal(got, []string{"Send Messages in Threads", "Attach Files"}) {
		t.Errorf("got %q", got)
	}
	if got := Administrator.Missing(PostInChannel); got != nil {
		t.Errorf("an administrator lacks %q", got)
	}
}

func TestTheInviteAsksForExactlyWhatIsNeeded(t *testing.T) {
	const want = "https://discord.com/oauth2/authorize?client_id=7&scope=bot%20applications.commands&integration_type=0&permissions=309237697536"
	if got := InviteLink("7"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnInteractionSaysWhoSharesItsPlace(t *testing.T) {
	type place struct {
		Context                              Context
		Kind                                 ChannelKind
		UserInstall, HasBot, Private, Locked bool
	}
	w := connected(t)
	ben, away, halfway := w.server.AddUser("Ben"), w.discord.AddServerWithoutBot("Away"), w.discord.AddServerWithoutBot("Halfway")
	halfway.AddCommands()
	w.ada.Join(away, standin.Member{})
	w.ada.Join(halfway, standin.Member{})
	w.ada.Install()
	locked := w.channel.AddThread("locked")
	locked.LockOpen()
	w.ada.Join(w.server, standin.Member{ManageThreads: true})
	for channel, want := range map[*standin.Channel]place{
		w.channel:                                {HasBot: true},
		w.server.AddVoice("voice"):               {Kind: VoiceChannel, HasBot: true},
		w.server.AddAnnouncements("news"):        {Kind: AnnouncementChannel, HasBot: true},
		w.channel.AddPrivateThread("own", w.ada): {Kind: Thread, HasBot: true, Private: true},
		locked:                                   {Kind: Thread, HasBot: true, Locked: true},
		away.AddChannel("away"):                  {UserInstall: true},
		halfway.AddChannel("halfway"):            {},
		w.ada.DM():                               {Context: InBotDM, Kind: DM},
		w.discord.AddFriendDM(w.ada, ben):        {Context: InPrivateChannel, Kind: DM, UserInstall: true},
		w.discord.AddGroupDM("us", w.ada, ben):   {Context: InPrivateChannel, Kind: DM, UserInstall: true},
	} {
		in := w.command(channel, "/play dice")
		if got := (place{in.Context, in.ChannelKind, in.UserInstall, w.gateway.Has(in.Guild), in.PrivateThread, in.LockedThread}); got != want {
			t.Errorf("in %q: %+v, want %+v", channel.Name(), got, want)
		}
	}
}

func TestWithoutAContextADoubtfulChannelIsShared(t *testing.T) {
	const byUser = `"authorizing_integration_owners":{"1":"4"},`
	for fields, want := range map[string]Context{
		`"guild_id":"9"`:       InServer,
		`"channel":{"type":1}`: InBotDM,
		`"channel":{"type":3}`: InPrivateChannel,
		byUser + `"channel":{"type":1,"recipients":[{"id":"5"}]}`: InPrivateChannel,
		byUser + `"channel":{"type":1,"recipients":[{"id":"2"}]}`: InBotDM,
	} {
		in, err := decodeInteraction([]byte(`{` + essentials + fields + `}`))
		if err != nil || in.Context != want {
			t.Errorf("with %s: %+v, %v; want context %d", fields, in, err, want)
		}
	}
}

func TestAReplyThatDiscordMakesPrivateSaysSo(t *testing.T) {
	w := connected(t)
	away := w.discord.AddServerWithoutBot("Away")
	w.ada.Join(away, standin.Member{NoExternalApps: true})
	w.ada.Install()
	w.ada.SetLocale("pt-BR")
	in := w.command(away.AddChannel("general"), "/play dice")
	sent, err := w.client.Reply(t.Context(), in.Token, Message{Content: "Join me"})
	w.must(err)
	if !sent.Ephemeral || in.Permissions.Has(UseExternalApps) || in.Locale != "pt-BR" {
		t.Errorf("%+v answered %+v", sent, in)
	}
}

const essentials = `"type":3,"id":"1","application_id":"2","token":"secret","channel_id":"3",
	"user":{"id":"4"},"data":{"custom_id":"play"},`

func TestOnlyAnEssentialFieldOfTheWrongTypeRefusesAnInteraction(t *testing.T) {
	for _, odd := range []string{
		`"authorizing_integration_owners":{"0":0,"1":"4"}`, `"authorizing_integration_owners":[]`,
		`"app_permissions":52224`, `"app_permissions":"all"`, `"attachment_size_limit":"8 MB"`, `"guild_locale":{"a":[1]}`,
		`"message":{"flags":"64","attachments":{}}`, `"channel":{"thread_metadata":[],"recipients":[5]}`,
	} {
		in, err := decodeInteraction([]byte(`{` + odd + `,` + essentials + `"locale":"de"}`))
		if err != nil || in.CustomID != "play" || in.User.ID != "4" || in.Locale != "de" || in.UserInstall {
			t.Errorf("with %s: %+v, %v", odd, in, err)
		}
	}
	for _, value := range []string{`"1"`, `"2"`, `"secret"`, `"3"`, `"4"`} {
		broken := strings.Replace(essentials, value, "true", 1)
		in, err := decodeInteraction([]byte(`{` + broken + `"locale":"de"}`))
		if err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("with true for %s: %+v, %v", value, in, err)
		}
	}
}
