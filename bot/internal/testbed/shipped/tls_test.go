package shipped

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// selfSigned makes a certificate for the name localhost, and not for its address.
func selfSigned(t *testing.T) tls.Certificate {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{DNSNames: []string{"localhost"}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour)}
	template.Subject.CommonName = "localhost"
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

func TestANameIsResolvedAndItsCertificateVerified(t *testing.T) {
	m := newMachine(t)
	certificate := selfSigned(t)
	byNumber := m.serveTLS(certificate)
	byName := strings.Replace(byNumber, "127.0.0.1", "localhost", 1)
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
