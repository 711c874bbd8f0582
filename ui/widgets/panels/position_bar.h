#pragma once

#include "core/base/result.h"

#include <QLineEdit>
#include <QMimeData>

namespace nimbridge {

/// Shows the position in the notation, and takes a new one. It completes the names of games and underlines an error.
class PositionBar : public QLineEdit {
    Q_OBJECT

public:
    /// A longer position is not shown, since a line edit would be too slow with it.
    static constexpr std::size_t longestText = 30'000;

    PositionBar();

    /// Replaces whatever is typed.
    void setPosition(const std::string& text);
    /// Does the same, unless the user is in the middle of typing.
    void followPosition(const std::string& text);
    void markError(const Error& error);
    /// Whether all its text is what the clipboard holds.
    bool holdsPaste() const;

signals:
    void entered(const QString& text);
    /// Several lines, a file or an image, which the bar leaves to the reader of files.
    void dataPasted(const QMimeData& mime);
    /// The text has changed, so that what was said about it no longer holds.
    void revised();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void takeEdit(const QString& edited);
    void clearError();

    std::string m_position;
    std::optional<int> m_errorAt;
};

} // namespace nimbridge
