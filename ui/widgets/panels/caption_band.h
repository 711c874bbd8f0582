#pragma once

#include "ui/prose/caption.h"

#include <QWidget>

#include <optional>

namespace nimbridge {

/// The words on the stage. Its size never follows them, so the board keeps still.
class CaptionBand : public QWidget {
    Q_OBJECT

public:
    CaptionBand();

    void setPlace(CaptionPlace place);
    /// The footer is the quiet line at the foot.
    void setCaption(Caption caption, const QString& footer);
    /// Scales the largest type that it will use.
    void setTextSize(double factor);
    /// A text that does not fit at the least size comes in parts. False if there is no further part that way.
    bool turn(int parts);

    const QString& headline() const { return m_caption.headline; }
    const QString& lead() const { return m_caption.lead; }
    /// All the other words.
    const QString& text() const { return m_text; }
    const QString& footer() const { return m_footer; }
    /// The height of the text's type, in pixels.
    int typeSize() const { return static_cast<int>(set().size); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { m_set.reset(); }

private:
    const SetCaption& set() const;

    CaptionPlace m_place = CaptionPlace::Under;
    Caption m_caption;
    QString m_text;
    QString m_footer;
    double m_textSize = 1;
    mutable std::optional<SetCaption> m_set;
    std::size_t m_part = 0;
};

} // namespace nimbridge
