from imagesmith.build.options import Options
from imagesmith.cli.build import _DEMANDS


def test_a_remembered_answer_is_passed_over_for_each_option_that_makes_work():
    def makes_work(name):
        options = Options(**{name: "given"})
        return options.is_forced or options.may_leave or options.attests

    assert set(filter(makes_work, Options.__struct_fields__)) == set(_DEMANDS)
