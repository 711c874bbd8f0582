#include "app/shell/learn/lesson_text.h"

#include "app/files/lesson_file.h"
#include "ui/prose/prose.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

constexpr QStringView termMark = u"term:";

} // namespace

LessonText::LessonText()
{
    setLayout(columnOf({m_copies}, {QMargins(), 2}));
    constexpr std::chrono::milliseconds rest{400};
    m_rest.setInterval(rest);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &LessonText::followPointer);
}

void LessonText::addBeat()
{
    auto* view = new MarkdownView("lessonText");
    const qsizetype beat = m_views.size();
    m_views += view;
    m_frames += frameOf("", columnOf({view}, noPadding));
    static_cast<QBoxLayout*>(layout())->insertWidget(static_cast<int>(beat), m_frames.back());
    view->viewport()->installEventFilter(this);
    connect(view, &QTextBrowser::anchorClicked, this, [this, beat](const QUrl& link) {
        const QString cue = link.fragment(QUrl::FullyDecoded);
        if (cue.startsWith(termMark)) {
            define(cue.sliced(termMark.size()));
            return;
        }
        choose(beat);
        point(beat, cue);
    });
}

void LessonText::choose(qsizetype beat)
{
    m_home.reset();
    if (beat != m_current)
        emit beatChosen(beat);
}

void LessonText::point(qsizetype beat, const QString& cue)
{
    const qsizetype wanted = cue.isEmpty() ? m_home.value_or(m_current) : beat;
    if (wanted == m_pointedBeat && cue == m_cue)
        return;
    m_pointedBeat = wanted;
    m_cue = cue;
    wanted == m_current ? m_rest.stop() : m_rest.start();
    emit pointed(wanted == m_current ? cue : QString());
}

void LessonText::followPointer()
{
    const qsizetype home = m_home.value_or(m_current);
    const QString cue = m_cue;
    choose(m_pointedBeat);
    m_home = cue.isEmpty() ? std::nullopt : std::optional(home);
    point(m_current, cue);
}

void LessonText::showBeats(const QStringList& beats, qsizetype current, const QString& folder)
{
    m_rest.stop();
    m_home.reset();
    m_cue.clear();
    m_pointedBeat = m_current = current;
    while (m_views.size() < beats.size())
        addBeat();
    for (qsizetype beat = 0; beat < m_views.size(); ++beat) {
        m_views[beat]->setText(beats.value(beat), folder);
        m_frames[beat]->setVisible(!beats.value(beat).isEmpty());
        m_frames[beat]->layout()->setContentsMargins(beats.size() > 1 ? QMargins(6, 4, 2, 4) : QMargins());
        setKind(*m_frames[beat], beats.size() == 1 ? "" : beat == current ? "currentBeat" : "beat");
    }
    if (std::exchange(m_beats, beats) != beats)
        offerCopies(beats.join(u"\n\n"_s));
}

bool LessonText::eventFilter(QObject* watched, QEvent* event)
{
    const qsizetype beat = m_views.indexOf(watched->parent());
    const auto anchor = [&] { return m_views[beat]->anchorAt(static_cast<QMouseEvent*>(event)->position().toPoint()); };
    // The view's own signal is silent when the pointer comes back to the link that it left the view from.
    if (event->type() == QEvent::MouseMove) {
        const QString cue = QUrl(anchor()).fragment(QUrl::FullyDecoded);
        point(beat, cue.startsWith(termMark) ? QString() : cue);
    } else if (event->type() == QEvent::Leave) {
        point(beat, {});
    } else if (event->type() == QEvent::MouseButtonRelease && !m_views[beat]->textCursor().hasSelection() &&
               anchor().isEmpty()) {
        choose(beat);
    }
    return false;
}

void LessonText::define(const QString& key)
{
    const std::vector<GlossaryEntry> entries = glossary();
    const auto entry = std::ranges::find(entries, key, &GlossaryEntry::key);
    auto* text = new MarkdownView("definition");
    QFrame* card = frameOf("prompt", columnOf({text}, {.margins = {12, 10, 12, 10}}));
    card->setParent(this, Qt::Popup);
    card->setAttribute(Qt::WA_DeleteOnClose);
    card->setFixedWidth(width());
    text->setText(entry == entries.end() ? tr("The glossary has no such term.")
                                         : u"**%1**\n\n%2"_s.arg(entry->term, entry->definition));
    card->show();
    card->adjustSize();
    const QPoint wanted = mapToGlobal(QPoint(0, std::clamp(mapFromGlobal(QCursor::pos()).y(), 0, height()) + 14));
    card->move(wanted.x(), std::min(wanted.y(), screen()->availableGeometry().bottom() - card->height()));
}

void LessonText::offerCopies(const QString& markdown)
{
    while (const std::unique_ptr<QLayoutItem> item{m_copies->takeAt(0)})
        delete item->widget();
    constexpr int mostOffered = 3;
    for (const auto& [language, code] : listingsIn(markdown)) {
        if (language == u"text" || m_copies->count() == mostOffered)
            continue;
        const QString name = language == u"cpp" ? u"C++"_s : language.left(1).toUpper() + language.mid(1, 12);
        QPushButton* button = namedButton("copyCode", fill(tr("Copy the %1"), {name}));
        connect(button, &QPushButton::clicked, this, [button, copied = code] {
            QGuiApplication::clipboard()->setText(copied);
            button->setText(tr("✓ Copied"));
        });
        m_copies->addWidget(button);
    }
}

} // namespace nimbridge
