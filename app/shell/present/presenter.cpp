#include "app/shell/present/presenter.h"

#include "app/shell/present/class_window.h"
#include "app/shell/study/study_page.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/panels/caption_band.h"

#include <QAction>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QWindow>

namespace nimbridge {
namespace {

/// A screen that only mirrors the window's is no second screen.
QScreen* otherScreenThan(const QScreen& own)
{
    for (QScreen* screen : QGuiApplication::screens()) {
        if (!screen->geometry().intersects(own.geometry()))
            return screen;
    }
    return nullptr;
}

} // namespace

// Both lie over a window that a class is watching, and start hidden.

/// A ring that shows the back row where the pointer is. Clicks go through it.
class PointerRing : public QWidget {
public:
    explicit PointerRing(QWidget& window) : QWidget(&window)
    {
        setObjectName(QStringLiteral("pointerRing"));
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    void showAt(QPoint centre)
    {
        const int side = parentWidget()->height() / 8;
        setGeometry(centre.x() - side / 2, centre.y() - side / 2, side, side);
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor colour = currentTheme().palette().amber;
        const double line = width() / 16.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, line));
        painter.setBrush(mix(QColor(Qt::transparent), colour, 0.18));
        painter.drawEllipse(QRectF(rect()).adjusted(line, line, -line, -line));
    }
};

/// Blacks out the whole window, and keeps clicks off it.
class Blind : public QWidget {
public:
    explicit Blind(QWidget& window) : QWidget(&window)
    {
        setObjectName(QStringLiteral("blind"));
        setCursor(Qt::BlankCursor);
        window.installEventFilter(this);
        hide();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            resize(parentWidget()->size());
        return false;
    }

    void showEvent(QShowEvent* /*event*/) override
    {
        resize(parentWidget()->size());
        raise();
    }

    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), Qt::black); }
};

Presenter::Presenter(QWidget& window, const Actions& actions, CaptionBand& caption)
    : QObject(&window), m_window(window), m_actions(actions), m_caption(caption)
{
    connect(actions.present, &QAction::triggered, this, [this] { m_mode == Mode::Off ? start() : stop(); });
    connect(actions.endPresenting, &QAction::triggered, this, &Presenter::stop);
    connect(actions.blank, &QAction::toggled, this, [this](bool isBlank) {
        if (m_blind)
            m_blind->setVisible(isBlank);
    });
    connect(actions.pointer, &QAction::toggled, this, [this] { movePointer(m_window.mapFromGlobal(QCursor::pos())); });
    // A projector that is unplugged must not leave the class's window over the lecturer's.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this] {
        if (m_mode == Mode::TwoScreens)
            stop();
    });
    setMode(Mode::Off);
}

void Presenter::start()
{
    QScreen* screen = otherScreenThan(*m_window.screen());
    if (screen) {
        m_class = new ClassWindow(&m_window);
        m_class->setScreen(screen);
        m_class->setGeometry(screen->geometry());
        m_class->installEventFilter(this);
        // The clicker must work even where a window manager gives it the focus.
        m_class->addActions(m_window.actions());
        m_class->setWindowState(Qt::WindowFullScreen);
        m_class->show();
        m_window.activateWindow();
        setTextSize(m_textSize);
    } else {
        m_stateBefore = m_window.windowState();
        m_window.showFullScreen();
    }
    QWidget& watched = m_class ? *m_class : m_window;
    m_ring = new PointerRing(watched);
    m_blind = new Blind(watched);
    m_window.windowHandle()->installEventFilter(this);
    setMode(screen ? Mode::TwoScreens : Mode::OneScreen);
}

void Presenter::stop()
{
    m_window.windowHandle()->removeEventFilter(this);
    delete m_ring;
    delete m_blind;
    if (m_class) {
        m_class->hide();
        std::exchange(m_class, nullptr)->deleteLater();
    }
    if (m_mode == Mode::OneScreen)
        m_window.setWindowState(m_stateBefore);
    setMode(Mode::Off);
}

void Presenter::setMode(Mode mode)
{
    m_mode = mode;
    m_words.clear(m_caption);
    m_caption.setVisible(mode == Mode::OneScreen);
    m_actions.present->setChecked(mode != Mode::Off);
    m_actions.blank->setChecked(false);
    for (QAction* action : {m_actions.endPresenting, m_actions.blank, m_actions.pointer})
        action->setEnabled(mode != Mode::Off);
    // Some clickers send arrow keys, which are the board's own off the stage.
    using Keys = QList<QKeySequence>;
    m_actions.nextStep->setShortcuts(
        Keys{Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down}.first(mode == Mode::Off ? 1 : 3));
    m_actions.previousStep->setShortcuts(
        Keys{Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up}.first(mode == Mode::Off ? 1 : 3));
    m_awake.reset();
    if (mode != Mode::Off)
        m_awake.emplace(tr("Presenting"));
    if (m_page)
        follow(*m_page);
    emit modeChanged();
}

void Presenter::follow(Page& page)
{
    if (const QPointer<Page> before = std::exchange(m_page, &page); before && before != &page)
        before->setPresenting(false);
    page.setPresenting(m_mode != Mode::Off);
    setOnStage(page, m_mode == Mode::OneScreen, m_textSize);
    if (StudyPage* study = page.study())
        study->setPrivate(m_mode == Mode::TwoScreens);
    if (m_mode == Mode::Off)
        return;
    const Slide slide = page.slide();
    m_words.show(page, slide, m_class ? m_class->caption() : m_caption);
    if (!m_class)
        return;
    m_class->showSlide(slide);
    if (StudyPage* study = page.boardInView()) {
        m_class->board().setDuration(study->board().duration());
        connect(&study->board(), &PictureView::cameraChanged, this, &Presenter::mirrorCamera, Qt::UniqueConnection);
        mirrorCamera();
    }
}

void Presenter::mirrorCamera()
{
    if (!m_class || !m_page || !m_page->boardInView())
        return;
    const BoardView& own = m_page->boardInView()->board();
    const Rect seen = own.camera().toPicture(QRectF(own.rect()));
    m_class->board().setCamera(
        own.isFitted() ? std::nullopt : std::optional(Camera::fitting(seen, m_class->board().rect(), Rect::infinity)));
}

void Presenter::stepBy(int steps)
{
    if (m_actions.blank->isChecked()) {
        m_actions.blank->setChecked(false);
        return;
    }
    if (!m_page || (steps > 0 && m_page->boardInView() && m_page->boardInView()->session().releaseReply()))
        return;
    if (m_mode == Mode::Off || !(m_class ? m_class->caption() : m_caption).turn(steps))
        m_page->stepBy(steps);
}

void Presenter::setTextSize(double factor)
{
    m_textSize = factor;
    m_caption.setTextSize(factor);
    if (m_class) {
        m_class->caption().setTextSize(factor);
        setOnStage(*m_class, true, factor);
    }
}

// On a second screen the ring points at the same spot of the board as the lecturer does.
void Presenter::movePointer(QPoint inWindow)
{
    if (!m_ring)
        return;
    const BoardView* own = m_page && m_page->boardInView() ? &m_page->boardInView()->board() : nullptr;
    const QPoint onBoard = own ? own->mapFrom(&m_window, inWindow) : QPoint();
    if (!m_actions.pointer->isChecked() || (m_class && (!own || !own->rect().contains(onBoard))))
        m_ring->hide();
    else if (!m_class)
        m_ring->showAt(inWindow);
    else
        m_ring->showAt(m_class->board().mapTo(
            m_class, m_class->board().camera().toScreen(own->camera().toPicture(QPointF(onBoard))).toPoint()));
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_class && event->type() == QEvent::Close)
        stop();
    else if (watched == m_window.windowHandle() && event->type() == QEvent::MouseMove)
        movePointer(static_cast<QMouseEvent*>(event)->position().toPoint());
    return false;
}

} // namespace nimbridge
