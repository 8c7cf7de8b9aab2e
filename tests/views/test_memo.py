from markupsafe import Markup

from eastmark.views.widgets import tag


def test_remembered_text_is_never_taken_for_markup():
    assert "<b>x</b>" in str(tag(Markup("<b>x</b>")))
    assert "&lt;b&gt;x" in str(tag("<b>x</b>"))
