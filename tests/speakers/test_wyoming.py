from tests.support.namespaces import run_isolated


def test_a_satellite_lets_go_of_a_connection_that_was_silently_dropped():
    run_isolated("tests.speakers.dropping_packets")
