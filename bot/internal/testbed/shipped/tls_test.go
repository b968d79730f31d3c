package shipped

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"facedown/bot/internal/testbed/standin"
)

// selfSigned makes a certificate for a name, and not for its address.
func selfSigned(t *testing.T, name string) tls.Certificate {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{DNSNames: []string{name}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour)}
	template.Subject.CommonName = name
	der, err := x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key)
	if err != nil {
		t.Fatal(err)
	}
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}
}

// serveTLS puts a TLS server in front of the stand-in, and returns the API's address there, by number.
func (m *machine) serveTLS(certificate tls.Certificate) string {
	m.Helper()
	api, err := url.Parse(m.discord.URL())
	if err != nil {
		m.Fatal(err)
	}
	server := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(&url.URL{Scheme: api.Scheme, Host: api.Host}))
	server.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}}
	server.Config.ErrorLog = log.New(m.Output(), "", 0)
	server.StartTLS()
	m.Cleanup(server.Close)
	return server.URL + api.Path
}

// trust adds to the image's own roots, which shows that the program reads them.
func (m *machine) trust(certificate tls.Certificate) {
	m.Helper()
	roots := filepath.Join(*image, "etc/ssl/certs/ca-certificates.crt")
	if *image == "" {
		roots = filepath.Join(m.folder, "roots.pem")
		m.set("SSL_CERT_FILE=" + roots)
	}
	file, err := os.OpenFile(roots, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		m.Fatal(err)
	}
	defer file.Close()
	if err := pem.Encode(file, &pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}); err != nil {
		m.Fatal(err)
	}
}

// serveNames gives the image a name server on loopback, which answers that every name is 127.0.0.1.
func (m *machine) serveNames() {
	m.Helper()
	const address = "127.0.53.1"
	server, err := new(net.ListenConfig).ListenPacket(m.Context(), "udp", address+":53")
	if err != nil {
		m.Fatal(err)
	}
	m.Cleanup(func() { _ = server.Close() })
	if err := os.WriteFile(filepath.Join(*image, "etc/resolv.conf"), []byte("nameserver "+address+"\n"), 0o644); err != nil {
		m.Fatal(err)
	}
	go func() {
		packet := make([]byte, 512)
		for {
			n, asker, err := server.ReadFrom(packet)
			if err != nil {
				return
			}
			var message dnsmessage.Message
			if message.Unpack(packet[:n]) != nil {
				continue
			}
			message.Response, message.Authoritative = true, true
			for _, question := range message.Questions {
				if question.Type == dnsmessage.TypeA {
					message.Answers = append(message.Answers, dnsmessage.Resource{
						Header: dnsmessage.ResourceHeader{Name: question.Name, Class: question.Class},
						Body:   &dnsmessage.AResource{A: [4]byte{127, 0, 0, 1}},
					})
				}
			}
			if answer, err := message.Pack(); err == nil {
				_, _ = server.WriteTo(answer, asker) // the program asks again if it is lost
			}
		}
	}()
}

func TestANameIsResolvedAndItsCertificateVerified(t *testing.T) {
	m := newMachine(t)
	name := "localhost"
	if *image != "" {
		name = "discord.test"
		m.serveNames()
	}
	certificate := selfSigned(t, name)
	byNumber := m.serveTLS(certificate)
	byName := strings.Replace(byNumber, "127.0.0.1", name, 1)
	m.set("DISCORD_TOKEN="+standin.Token, "FACEDOWN_DATABASE=unused.db", "FACEDOWN_API_URL="+byName)
	m.expect(1, "failed to verify certificate", "doctor")
	if *wine || runtime.GOOS != "linux" {
		return // the system keeps the roots, and no variable adds one
	}

	m.trust(certificate)
	m.expect(0, "accepted", "doctor")
	m.set("FACEDOWN_API_URL=" + byNumber)
	m.expect(1, "cannot validate certificate for 127.0.0.1", "doctor")
}
