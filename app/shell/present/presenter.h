#pragma once

#include "app/shell/common/actions.h"
#include "app/shell/present/stage_words.h"
#include "app/shell/present/stay_awake.h"

#include <QPointer>
#include <QWidget>

#include <optional>

namespace nimbridge {

class Blind;

class ClassWindow;

class PointerRing;

/// Presenter mode. With one screen, the window itself goes full screen and sheds all but the board and a caption.
/// With two, the class gets a window of its own, and the lecturer's keeps its panels and shows the answers.
class Presenter : public QObject {
    Q_OBJECT
public:
    enum class Mode : std::uint8_t { Off, OneScreen, TwoScreens };

    /// `caption` is the window's own band, which is shown only on one screen.
    Presenter(QWidget& window, const Actions& actions, CaptionBand& caption);

    Mode mode() const { return m_mode; }
    /// Presents this page, as it now is.
    void follow(Page& page);
    /// Takes a press of the clicker. While the screen is blank, it only brings the picture back.
    void stepBy(int steps);
    void setTextSize(double factor);

signals:
    void modeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void start();
    void stop();
    void setMode(Mode mode);
    void movePointer(QPoint inWindow);
    void mirrorCamera();

    QWidget& m_window;
    const Actions& m_actions;
    CaptionBand& m_caption;
    Mode m_mode = Mode::Off;
    Qt::WindowStates m_stateBefore;
    double m_textSize = 1;
    std::optional<StayAwake> m_awake;
    StageWords m_words;
    QPointer<Page> m_page;
    QPointer<ClassWindow> m_class;
    QPointer<PointerRing> m_ring;
    QPointer<Blind> m_blind;
};

} // namespace nimbridge
