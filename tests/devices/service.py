"""A push service on loopback, and a browser's keys, with which it decrypts what it is sent."""

import base64
import json
import os
import ssl
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import jwt
import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Subscriber:
    def __init__(self, endpoint):
        self.endpoint, self.secret = endpoint, os.urandom(16)
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    def as_json(self):
        keys = {"p256dh": encoded(self.point), "auth": encoded(self.secret)}
        return {"endpoint": self.endpoint, "keys": keys}

    def as_fields(self):
        return {"endpoint": self.endpoint, **self.as_json()["keys"]}

    def decrypt(self, body):
        """As RFC 8291 says."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), key_at(sender))
        root = HKDF(SHA256(), 32, self.secret, b"WebPush: info\0" + self.point + sender).derive(
            shared
        )
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(root)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(root)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).removesuffix(b"\2"))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append((self.path, self.headers["Authorization"], body))
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *message):
        pass


class PushService(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.authority.issue_cert("127.0.0.1").configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host, self.status = f"127.0.0.1:{self.server_port}", 201
        self.posts, self.subscribers = [], {}
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def subscribe(self, client):
        """As the switch on a page does."""
        self.site_key = client.get("/devices/this/").context["key"]
        path = f"/{len(self.subscribers)}"
        self.subscribers[path] = Subscriber(f"https://{self.host}{path}")
        assert client.post("/devices/this/", self.subscribers[path].as_fields()).status_code == 204

    def taken(self):
        """What came since the last call. Each must be signed by the key that the page showed."""
        posts, self.posts = self.posts, []
        for _, authorization, _ in posts:
            token = authorization.removeprefix("vapid t=").partition(",")[0]
            key = key_at(base64.urlsafe_b64decode(self.site_key + "="))
            jwt.decode(token, key, ["ES256"], audience="https://127.0.0.1")
        return [self.subscribers[path].decrypt(body) for path, _, body in posts]

    def titles(self):
        return [message["title"] for message in self.taken()]
