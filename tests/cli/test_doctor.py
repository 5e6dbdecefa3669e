from tests.support import RedisServer, Seat, Service, doctor, free_port, has


def test_a_default_service_is_sound_but_only_local(service):
    code, found = doctor("--data-dir", service.data_dir)
    assert code == 0
    assert found.keys() >= {"ok redis", "ok durability", "ok tables", "ok service", "ok websocket"}
    assert "--public-url" in found["warning public-url"]


def test_the_host_is_told_the_same_in_keyed_words(service):
    with Seat(service, service.host_key) as host:
        status = host.ask("host.status")
    has(status["reach"], status="warning", key="doctor.reach.this_computer")
    assert {each["check"] for each in status["findings"]} >= {"disk", "redis", "durability", "tables", "public-url"}
    assert (status["findings"][0]["status"], status["findings"][-1]["status"]) == ("warning", "ok")


def test_the_host_is_told_of_a_dead_address_and_an_untrusted_proxy(tmp_path):
    nowhere = f"https://127.0.0.1:{free_port()}"
    with (
        Service(tmp_path, "--public-url", nowhere, "--host", "0.0.0.0") as service,
        Seat(service, service.host_key) as host,
    ):
        status = host.ask("host.status")
    has(status["reach"], status="problem", key="doctor.reach.nobody", params={"url": nowhere})
    assert [each["key"] for each in status["findings"][:2]] == ["doctor.service.no_answer", "doctor.proxy.untrusted"]


def test_a_redis_that_may_lose_actions_is_told_what_to_change(tmp_path):
    with RedisServer(tmp_path, "--appendonly", "no", "--maxmemory-policy", "allkeys-lru") as redis:
        _, found = doctor("--data-dir", tmp_path, "--redis-url", redis.url)
    assert "appendonly" in found["warning durability"]
    assert "noeviction" in found["warning durability"]


def test_what_does_not_answer_is_a_problem(tmp_path):
    nowhere = f"127.0.0.1:{free_port()}"
    code, found = doctor(
        "--data-dir", tmp_path, "--redis-url", f"redis://{nowhere}", "--public-url", f"http://{nowhere}"
    )
    assert (code, list(found)) == (1, ["problem redis", "problem service"])
    assert "croupier serve" in doctor("--data-dir", tmp_path)[1]["problem service"]


def test_links_that_point_elsewhere_are_a_problem(tmp_path):
    with Service(tmp_path, "--public-url", f"http://127.0.0.1:{free_port()}") as service:
        code, found = doctor("--data-dir", tmp_path, "--public-url", service.url)
    assert code == 1
    assert f"--public-url {service.url}" in found["problem public-url"]
