<h1>Review</h1>
