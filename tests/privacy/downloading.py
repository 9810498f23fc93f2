"""Download my data, from the button to the file."""

from asgiref.sync import async_to_sync

DOWNLOAD, FILE = "/accounts/data/download/", "/accounts/data/download/file/"


def saved_file(client):
    answer = client.get(FILE)
    assert answer["Content-Disposition"] == 'attachment; filename="kisarra-data.json"'

    async def read():
        return b"".join([piece async for piece in answer])

    content = async_to_sync(read)()
    assert len(content) == int(answer["Content-Length"])
    return content.decode()


def downloaded(client, worker):
    client.post(DOWNLOAD)
    worker.run_all()
    return saved_file(client)
