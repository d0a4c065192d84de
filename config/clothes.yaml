# A camera tells only the colour of a person's top. "The red jacket" fits a red top if it is listed here.
version: 1

tops: [top, shirt, t-shirt, tshirt, t shirt, tee, polo, polo shirt, blouse, sweater, jumper, pullover, sweatshirt,
       hoodie, fleece, cardigan, jersey, vest, waistcoat, jacket, blazer, coat, raincoat, lab coat, suit, dress,
       gown, tunic, uniform, scrubs, overalls, apron, clothes, outfit]
