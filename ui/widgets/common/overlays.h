#pragma once

#include <QWidget>

namespace nimbridge {

// Both lie over a window that a class is watching, and start hidden.

/// A ring that shows the back row where the pointer is. Clicks go through it.
class PointerRing : public QWidget {
public:
    explicit PointerRing(QWidget& window);

    void showAt(QPoint centre);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Blacks out the whole window, and keeps clicks off it.
class Blind : public QWidget {
public:
    explicit Blind(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace nimbridge
