import runpy

import kisarra_site.settings
from game.accounts import mail


def test_with_no_mail_server_set_mail_goes_to_the_console(settings, monkeypatch, capsys):
    monkeypatch.delenv("EMAIL_URL", raising=False)
    settings.EMAIL_BACKEND = runpy.run_path(kisarra_site.settings.__file__)["EMAIL_BACKEND"]
    assert mail.send("ann@example.com", "Your turn", "Ben has moved.")
    assert "Ben has moved." in capsys.readouterr().out
