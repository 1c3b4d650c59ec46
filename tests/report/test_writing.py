import jinja2
from jinja2.bccache import bc_magic

from identify.report.writing import CompiledTemplates


def test_a_compiled_template_that_is_cut_short_is_made_anew(tmp_path):
    def render():
        loader, cache = jinja2.DictLoader({"page": "{{ x }}"}), CompiledTemplates(str(tmp_path))
        return (
            jinja2.Environment(loader=loader, bytecode_cache=cache).get_template("page").render(x=2)
        )

    render()
    (compiled,) = tmp_path.iterdir()
    size = compiled.stat().st_size
    compiled.write_bytes(compiled.read_bytes()[: len(bc_magic) + 5])
    assert render() == "2"
    assert compiled.stat().st_size >= size // 2
